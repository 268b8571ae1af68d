import { equal, isMap, type ParsedFile, parseFile, type Value, type ValueMap } from '@formwork/document';
import { packs } from '@formwork/packs';
import { rules } from '@formwork/packs/rules';
import type { BuiltObject, RepositoryFile, TargetReport, ValuesSite } from '@formwork/repository';
import type { Builder } from '@formwork/repository/builds';
import { createRepository, type Settings } from '@formwork/repository/check';
import {
  identify,
  type KindDefinition,
  type KindKey,
  kindId,
  type LocatedFinding,
  type Resource,
} from '@formwork/schemas';
import { createValidator } from '@formwork/schemas/validation';
import { expose } from 'comlink';
import { readDefinitions } from '../catalog/read-definitions.ts';
import { addTemplateMarks } from '../workspace/placeholders.ts';
import { type Builds, keepBuilt } from './keep-built.ts';
import { withPageFindings } from './page-findings.ts';

export interface FileUpdate extends Omit<RepositoryFile, 'parsed'> {
  readonly id: string;
  /** Absent when the worker already has it. */
  readonly text?: string;
  readonly liveText?: string;
  /** The text on disk, given while the file lacks Secret values. */
  readonly savedText?: string;
}

/** A number stands for the definition that had that place in the previous call. */
export type DefinitionUpdate = KindDefinition | number;

interface Circumstances {
  /** The files are all that there are. Otherwise they take the places of those with their ids. */
  readonly isWhole: boolean;
  /** The typing has paused already, so builds need not wait for that. */
  readonly hasPaused: boolean;
  readonly picked?: string;
  readonly kubernetesVersion?: string;
}

/** In an answer, what is the same as in the previous one is left out. */
export interface Answer {
  /** By the id of each file whose findings changed: a list a document, or null for the same. */
  readonly findings: ReadonlyMap<string, (readonly LocatedFinding[] | null)[]>;
  /** An id stands for the same target. */
  readonly targets: (TargetReport | string)[];
  /** The picked target's objects, or null for the same. */
  readonly objects: BuiltObject[] | undefined | null;
  readonly valuesSites: { readonly fileId: string; readonly index: number; readonly site: ValuesSite }[];
  readonly renderedKinds: readonly KindKey[];
}

const validator = createValidator({ packs, rules });
let repository = createRepository({ validator });
let builds: Builds | undefined;
let known = new Map<string, RepositoryFile & { live?: ParsedFile; savedText?: string }>();
let definitions: readonly KindDefinition[] = [];
let answered = new Map<string, (readonly LocatedFinding[])[]>();
let answeredTargets = new Map<string, TargetReport>();
let answeredObjects: { picked?: string; objects?: BuiltObject[] } = {};

function isSame(a: unknown, b: unknown): boolean {
  return equal(a as Value, b as Value);
}

function liveKey(object: Value | undefined): string {
  const identity = identify(object);
  return identity ? `${kindId(identity)}/${identity.namespace}/${identity.name}` : '';
}

/** From here on the files are those of a folder, which the server can build. */
function openFolder(base: string, settings: Settings, builder: Builder, onBuilt: () => void): void {
  repository = createRepository({ validator, builder, settings, base });
  repository.update([...known.values()]);
  builds = keepBuilt(repository, () => onBuilt());
}

/** Gives whether a text or a name changed. */
function takeFiles(files: readonly FileUpdate[], isWhole: boolean): boolean {
  const before = known;
  known = new Map(isWhole ? [] : before);
  for (const { id, text, liveText, ...file } of files) {
    const old = before.get(id);
    const parsed = text === undefined && old ? old.parsed : parseFile(text ?? '', old?.parsed);
    known.set(id, { ...file, parsed, live: liveText === undefined ? undefined : parseFile(liveText, old?.live) });
  }
  const isEdited =
    known.size !== before.size ||
    files.some(({ id, name, text }) => text !== undefined || before.get(id)?.name !== name);
  const isMoved = files.some(
    ({ id, found, unsaved }) => before.get(id)?.found !== found || before.get(id)?.unsaved !== unsaved,
  );
  if (isEdited || isMoved) repository.update([...known.values()]);
  return isEdited;
}

async function validate(
  files: readonly FileUpdate[],
  definitionUpdates: readonly DefinitionUpdate[],
  { isWhole, hasPaused, picked, kubernetesVersion }: Circumstances,
): Promise<Answer> {
  definitions = definitionUpdates.flatMap((update) =>
    typeof update === 'number' ? (definitions[update] ?? []) : update,
  );
  const isEdited = takeFiles(files, isWhole);
  if (builds) builds.picked = picked;
  builds?.start(isEdited && !hasPaused);
  const liveObjects = [...known.values()].map(({ live }) => live?.documents[0]?.content.value).filter(isMap);
  const liveByKey = new Map(liveObjects.map((object) => [liveKey(object), object]));
  const live = ({ object }: Resource): ValueMap | undefined => liveByKey.get(liveKey(object));
  const { documents, targets, renderedKinds } = await repository.check({ definitions, live, kubernetesVersion });

  const reports = new Map(documents.map((report) => [`${report.index}:${report.file}`, report]));
  const [before, targetsBefore, objectsBefore] = [answered, answeredTargets, answeredObjects];
  answered = new Map(
    [...known].map(([id, { name, parsed, live, savedText }]) => [
      id,
      parsed.documents.map((_, index) =>
        withPageFindings(parsed, index, reports.get(`${index}:${name}`)?.findings ?? [], { isLive: !!live, savedText }),
      ),
    ]),
  );
  answeredTargets = new Map(targets.map((target) => [target.id, target]));
  answeredObjects = { picked, objects: picked === undefined ? undefined : await repository.objectsOf(picked) };
  const ids = new Map([...known].map(([id, { name }]) => [name, id]));
  return {
    findings: new Map(
      [...answered].flatMap(([id, lists]) => {
        const changed = lists.map((list, index) => (isSame(list, before.get(id)?.[index] ?? []) ? null : list));
        return changed.some(Boolean) || lists.length < (before.get(id)?.length ?? 0) ? [[id, changed]] : [];
      }),
    ),
    targets: targets.map((target) => (isSame(target, targetsBefore.get(target.id)) ? target.id : target)),
    objects: isSame(answeredObjects, objectsBefore) ? null : answeredObjects.objects,
    valuesSites: documents.flatMap(({ file, index, values: site }) =>
      site ? [{ fileId: ids.get(file) ?? '', index, site }] : [],
    ),
    renderedKinds,
  };
}

/** Apart from `validator`, whose catalog stays that of the workspace. */
const loneValidator = createValidator({ packs, rules });

/** The errors and warnings of an object that is in no file. */
async function checkAlone(text: string, given: readonly KindDefinition[]): Promise<LocatedFinding[]> {
  const reports = await loneValidator.validate([{ name: '', parsed: parseFile(text) }], { definitions: given });
  return reports
    .flatMap(({ findings }) => findings)
    .filter(({ source, severity }) => source !== 'reference' && severity !== 'info');
}

const engine = {
  validate,
  checkAlone,
  openFolder,
  addTemplateMarks,
  objectsOf: (targetId: string) => repository.objectsOf(targetId),
  expireBuilds: () => repository.expireBuilds(),
  readDefinitions: (origin: string, text: string) => readDefinitions(origin, text, packs),
};
export type Engine = typeof engine;
expose(engine);
