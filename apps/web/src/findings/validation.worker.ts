import { equal, isMap, type ParsedFile, parseFile, type Value, type ValueMap } from '@formwork/document';
import { packs } from '@formwork/packs';
import { rules } from '@formwork/packs/rules';
import { identify, type KindDefinition, kindId, type LocatedFinding, type Resource } from '@formwork/schemas';
import { createValidator } from '@formwork/schemas/validation';
import { expose } from 'comlink';
import { readDefinitions } from '../catalog/read-definitions.ts';
import { withPageFindings } from './page-findings.ts';

export interface FileUpdate {
  readonly id: string;
  readonly name: string;
  /** Absent when the worker already has it. */
  readonly text?: string;
  readonly liveText?: string;
}

/** A number stands for the definition that had that place in the previous call. */
export type DefinitionUpdate = KindDefinition | number;

const validator = createValidator({ packs, rules });
let known = new Map<string, { name: string; parsed: ParsedFile; live?: ParsedFile }>();
let definitions: readonly KindDefinition[] = [];
let answered = new Map<string, (readonly LocatedFinding[])[]>();

function isSame(a: unknown, b: unknown): boolean {
  return equal(a as Value, b as Value);
}

function liveKey(object: Value | undefined): string {
  const identity = identify(object);
  return identity ? `${kindId(identity)}/${identity.namespace}/${identity.name}` : '';
}

/** Gives each file's findings, a list a document; null where that list is what the previous call gave. */
async function validate(
  files: readonly FileUpdate[],
  definitionUpdates: readonly DefinitionUpdate[],
): Promise<(readonly LocatedFinding[] | null)[][]> {
  definitions = definitionUpdates.flatMap((update) =>
    typeof update === 'number' ? (definitions[update] ?? []) : update,
  );
  known = new Map(
    files.map(({ id, name, text, liveText }) => {
      const before = known.get(id);
      const parsed = text === undefined && before ? before.parsed : parseFile(text ?? '', before?.parsed);
      return [id, { name, parsed, live: liveText === undefined ? undefined : parseFile(liveText, before?.live) }];
    }),
  );
  const entries = [...known.values()];
  const liveObjects = entries.map(({ live }) => live?.documents[0]?.content.value).filter(isMap);
  const liveByKey = new Map(liveObjects.map((object) => [liveKey(object), object]));
  const live = ({ object }: Resource): ValueMap | undefined => liveByKey.get(liveKey(object));
  const reports = await validator.validate(entries, { definitions, live });
  const found = new Map(reports.map(({ file, index, findings }) => [`${index}:${file}`, findings]));
  const before = answered;
  answered = new Map(
    [...known].map(([id, { name, parsed, live }]) => [
      id,
      parsed.documents.map((_, index) => withPageFindings(parsed, index, found.get(`${index}:${name}`) ?? [], !!live)),
    ]),
  );
  return [...answered].map(([id, lists]) =>
    lists.map((list, index) => (isSame(list, before.get(id)?.[index]) ? null : list)),
  );
}

const engine = { validate, readDefinitions: (origin: string, text: string) => readDefinitions(origin, text, packs) };
export type Engine = typeof engine;
expose(engine);
