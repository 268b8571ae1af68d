import {
  applyEdits,
  type Edit,
  equal,
  isList,
  isMap,
  listAt,
  mapAt,
  type Path,
  parseFile,
  stringAt,
  toPointer,
  toYaml,
  type Value,
  type ValueMap,
  valueAt,
} from '@formwork/document';
import { baseName, joinPath } from '../file-paths.ts';
import type { Layout } from '../layout.ts';
import { isEncrypted } from '../sops.ts';
import type { Place, Target } from '../targets/target.ts';
import type { Source, Trace } from '../trace/source.ts';
import { createInheritance } from './inheritance.ts';
import { isSameItem, mergeKeysAt } from './merge-keys.ts';
import { findOverrides } from './overrides.ts';
import { valueBefore } from './value-before.ts';
import type { SourcedObject } from './written-objects.ts';

/** What to write so that one target has a field of its own, with the value that it has now. */
interface PatchPlan {
  readonly newFile?: { readonly name: string; readonly text: string };
  /** Edits of the patch that is there, or of the document that lists the new one. */
  readonly change: DocumentPlace & { readonly edits: readonly Edit[] };
  /** Where the user changes the value. */
  readonly field: Place;
  /** Where `field` is a patch that is written as a string: the place in it. */
  readonly inline?: Trace;
}

interface Request {
  readonly target: Target;
  /** All of them, to tell what the others share with it. */
  readonly targets: readonly Target[];
  readonly objects: readonly SourcedObject[];
  readonly layout: Layout;
  /** The field, in the document that makes the object. */
  readonly field: Place;
}

/** Adds to the target's own patch of the object, or else makes one. A string says why it cannot. */
export function changeInTarget({ target, targets, objects, layout, field }: Request): PatchPlan | string {
  const [object] = objects.filter(({ sources: [own] }) => own?.file === field.file && own.index === field.index);
  const [own] = object?.sources ?? [];
  if (!object || !own) return `${target.name} does not build this resource.`;
  const head = headOf(own.value);
  if (objects.filter(({ sources }) => equal(headOf(sources[0]?.value), head)).length > 1)
    return `${target.name} builds several objects from one of this name, so a patch by name would not find it.`;

  const isOwnPatch = (source: Source): boolean =>
    source.type === 'patch' &&
    isMap(source.value) &&
    !isEncrypted(source.value) &&
    isOnlyIn(target, targets, source) &&
    !objects.some((other) => other !== object && other.sources.some((one) => isSameSource(one, source)));
  const inFile = object.sources.findLast((source) => source.inline === undefined && isOwnPatch(source));
  const kustomization = layout.kustomizations.get(target.folder);
  const hasOwnFolder = kustomization && isOnlyIn(target, targets, { file: kustomization.file.name, index: 0 });
  // A patch in a file has a form, so one in a string is only added to where no file can be listed.
  const patch = inFile ?? (hasOwnFolder ? undefined : object.sources.findLast(isOwnPatch));
  const written = overrideIn(patch?.value ?? head, valueBefore(object.sources, patch) ?? null, own.value, field.path);
  if (!written) return `An earlier patch of ${target.name} removes this field.`;
  const { edits, path } = written;
  if (inFile) return { change: { ...inFile, edits }, field: { ...inFile, path } };

  const documentAt = ({ file, index }: DocumentPlace): Value | undefined =>
    layout.files.get(file)?.parsed.documents[index]?.content.value;
  const before = patch ? (stringAt(documentAt(patch), patch.path) ?? '') : toYaml(head);
  const result = applyEdits(parseFile(before), patch?.inline ?? 0, edits);
  if (!result.ok) return result.reason;
  const { text } = result.file;
  if (hasOwnFolder) {
    const name = unusedPatchName(head, target.folder, layout);
    const edit = appendTo(['patches'], kustomization.value, { path: baseName(name) });
    const change = { file: kustomization.file.name, index: 0, edits: [edit] };
    return { newFile: { name, text }, change, field: { file: name, index: 0, path } };
  }
  const { deployer } = target;
  if (!deployer?.settings || deployer.via)
    return `Other targets build the same kustomization as ${target.name}, so a patch there would change them too.`;
  // A deployer's patches join those of the kustomization, which run before its other fields.
  const decided = findOverrides(object, own).get(toPointer(field.path));
  if (decided?.source.type === 'settings' && decided.source.file === kustomization?.file.name) {
    const [setting] = decided.path;
    const advice =
      setting === 'images' ? `Set it under images in ${deployer.file}.` : `Give ${target.name} an overlay.`;
    return `${decided.source.file} sets this under ${setting}, which wins over a patch, and other targets share it. ${advice}`;
  }
  const list = [...deployer.settings.path, 'patches'];
  const { file, index } = deployer;
  const added = [...list, listAt(documentAt(deployer), list).length, 'patch'];
  const source: Source = patch ?? { type: 'patch', file, index, path: added, value: null, inline: 0 };
  const edit: Edit = patch
    ? { op: 'set', path: patch.path, value: text }
    : appendTo(list, documentAt(deployer), { patch: text });
  return { change: { ...source, edits: [edit] }, field: source, inline: { source, path } };
}

type DocumentPlace = Omit<Place, 'path'>;

/** Whether a document shapes the objects of this target alone. Its deployer does, though another target deploys that. */
export function isOnlyIn(target: Target, targets: readonly Target[], document: DocumentPlace): boolean {
  const { deployer } = target;
  if (deployer && isSameDocument(deployer, document)) return !deployer.via;
  return !targets.some(({ id, files }) => id !== target.id && files.includes(document.file));
}

function isSameDocument(a: DocumentPlace, b: DocumentPlace): boolean {
  return a.file === b.file && a.index === b.index;
}

function isSameSource(a: Source, b: Source): boolean {
  return isSameDocument(a, b) && a.inline === b.inline && toPointer(a.path) === toPointer(b.path);
}

/** kustomize finds an object by the name that it was written with, whatever it is called by then. */
function headOf(document: Value | undefined): ValueMap {
  const { apiVersion = '', kind = '' } = mapAt(document, []);
  const { name = '', namespace } = mapAt(document, ['metadata']);
  return { apiVersion, kind, metadata: { name, ...(namespace && { namespace }) } };
}

/** The edits that write a document's field into a patch, and its path there. A field with no value gets none. */
function overrideIn(
  patch: Value,
  before: Value,
  document: Value,
  path: Path,
): { edits: readonly Edit[]; path: Path } | undefined {
  const inheritance = createInheritance(before);
  const inPatch: (string | number)[] = [];
  for (const [depth, segment] of path.entries()) {
    const keys = typeof segment === 'number' && inheritance.mergesItems(inPatch) && mergeKeysAt(before, inPatch);
    const item = valueAt(document, path.slice(0, depth + 1));
    const items = listAt(inheritance.valueAt(patch, inPatch), []);
    inPatch.push(keys ? items.findIndex((one) => isSameItem(one, item, keys)) : segment);
  }
  if (inPatch.includes(-1)) return undefined;
  const [written, value] = [valueAt(patch, inPatch), inheritance.valueAt(patch, inPatch)];
  // Typing over an item's key would name another item, so the user is taken to its first other field.
  const itemKeys = typeof path.at(-1) === 'number' && mergeKeysAt(before, inPatch.slice(0, -1));
  const fields = itemKeys ? Object.keys(mapAt(written ?? value, [])).filter((key) => !itemKeys.includes(key)) : [];
  if (written !== undefined) return { edits: [], path: [...inPatch, ...fields.slice(0, 1)] };
  const { edits, moved } = inheritance.complete(patch, [{ op: 'set', path: inPatch, value: value ?? '' }]);
  return {
    edits: value === undefined ? edits.slice(0, -1) : edits,
    path: [...(moved?.to ?? inPatch), ...fields.slice(0, 1)],
  };
}

function appendTo(path: Path, document: Value | undefined, entry: Value): Edit {
  const list = valueAt(document, path);
  return isList(list) && list.length > 0
    ? { op: 'insert', path: [...path, list.length], value: entry }
    : { op: 'set', path, value: [entry] };
}

function unusedPatchName(head: ValueMap, folder: string, { files, uses }: Layout): string {
  const words = [stringAt(head, ['kind']), stringAt(head, ['metadata', 'name'])].join('-').toLowerCase();
  const stem = words.replace(/[^a-z0-9.]+/g, '-').slice(0, 120);
  for (let number = 1; ; number++) {
    const name = joinPath(folder, `${stem}-patch${number > 1 ? `-${number}` : ''}.yaml`);
    if (!files.has(name) && !uses.has(name)) return name;
  }
}
