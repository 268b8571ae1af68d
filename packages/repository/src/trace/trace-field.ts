import {
  equal,
  isList,
  isMap,
  listAt,
  type Path,
  pointerKeys,
  stringAt,
  toPointer,
  type Value,
  valueAt,
} from '@formwork/document';
import type { Source, Trace } from './source.ts';

/** The fields by which kustomize, or a person, tells the items of a list apart. */
const ITEM_KEYS = [
  'mountPath',
  'devicePath',
  'containerPort',
  'name',
  'port',
  'ip',
  'topologyKey',
  'type',
  'key',
  'host',
  'path',
];

/** The last source that set a field of a built object. With none, it is the nearest place in the object's own document. */
export function traceField(object: Value, sources: readonly Source[], path: Path): Trace | undefined {
  const [own, ...later] = sources;
  if (!own) return undefined;
  const inOwn = own.type === 'document' ? follow(object, own.value, path) : [];
  // A missing field is the fault of what removed it, or else of what made the map that lacks it.
  for (let depth = path.length; depth > 0; depth--) {
    const part = path.slice(0, depth);
    const isOwn = inOwn.length >= depth;
    if (isOwn && depth < path.length) break;
    for (const source of later.toReversed()) {
      const found = pathIn(source, object, part, isOwn && equal(valueAt(own.value, inOwn), valueAt(object, path)));
      if (found) return { source, path: source.type === 'patch' ? [...found, ...path.slice(depth)] : found };
    }
    if (isOwn) break;
  }
  return { source: own, path: own.type === 'document' ? pathInDocument(object, own.value, path) : [] };
}

/** The same field in a document whose lists may hold other items, or hold them in another order. */
export function pathInDocument(object: Value, document: Value, path: Path): Path {
  const found = follow(object, document, path);
  // An index that was not found would name another item.
  return typeof path[found.length] === 'number' ? found : [...found, ...path.slice(found.length)];
}

/** Whether a patch replaces or removes a value of an object that it has yet to be applied to. */
export function replaces(patch: Value, object: Value, path: Path): boolean {
  if (isList(patch)) {
    const pointer = `${toPointer(path)}/`;
    return patch.some((one) => stringAt(one, ['op']) !== 'test' && pointer.startsWith(`${stringAt(one, ['path'])}/`));
  }
  const found = follow(object, patch, path);
  const given = valueAt(patch, found);
  // A map is merged, and so is a list of maps.
  const isWhole = isList(given) ? !given.some(isMap) : !isMap(given);
  return isWhole && path[0] !== 'apiVersion' && toPointer(path) !== '/metadata/name';
}

function pathIn({ type, value }: Source, object: Value, path: Path, isUnchanged: boolean): Path | undefined {
  if (type === 'settings') return isUnchanged ? undefined : pathInSettings(value, object, path);
  if (isList(value)) return pathInOperations(value, object, path);
  const namesTheObject =
    path.length === 1
      ? path[0] === 'apiVersion' || path[0] === 'kind'
      : path.length === 2 && path[0] === 'metadata' && /^name(space)?$/.test(String(path[1]));
  const found = follow(object, value, path);
  return !namesTheObject && found.length === path.length && agrees(valueAt(value, found), valueAt(object, path))
    ? found
    : undefined;
}

/** Whether what a patch holds is what the object ended up with. A null or a `$patch` removes a field. */
function agrees(written: Value | undefined, built: Value | undefined): boolean {
  if (built === undefined) return written === null || valueAt(written, ['$patch']) === 'delete';
  return typeof built === 'object' && built !== null ? typeof written === 'object' : String(written) === String(built);
}

/** As much of a path of the built object as a source holds, in the source's own indexes. */
function follow(object: Value | undefined, written: Value | undefined, [step, ...rest]: Path): Path {
  if (step === undefined) return [];
  const own = typeof step === 'number' ? indexOfItem(listAt(object, []), listAt(written, []), step) : step;
  const child = valueAt(written, [own]);
  return child === undefined ? [] : [own, ...follow(valueAt(object, [step]), child, rest)];
}

function indexOfItem(built: readonly Value[], written: readonly Value[], index: number): number {
  const item = built[index];
  const key = ITEM_KEYS.find(
    (name) => valueAt(item, [name]) !== undefined && written.some((one) => valueAt(one, [name]) !== undefined),
  );
  const matches = (one: Value | undefined): boolean =>
    key ? equal(valueAt(one, [key]), valueAt(item, [key])) : equal(one, item);
  if (matches(written[index])) return index;
  const found = written.findIndex(matches);
  if (found >= 0 || built.length !== written.length) return found;
  // An item that matches none stands for the one in its place, unless that is still in the list.
  const isStillThere = key && built.some((one) => equal(valueAt(one, [key]), valueAt(written[index], [key])));
  return isStillThere ? -1 : index;
}

/** The last operation of a JSON patch that wrote the field, or something that holds it. */
function pathInOperations(operations: readonly Value[], object: Value, path: Path): Path | undefined {
  for (const [i, operation] of [...operations.entries()].reverse()) {
    const steps = pointerKeys(stringAt(operation, ['path']) ?? '');
    const op = stringAt(operation, ['op']);
    const leads = steps.every(
      (step, at) => step === String(path[at]) || (step === '-' && typeof path[at] === 'number'),
    );
    if (!leads || steps.length > path.length || op === 'test') continue;
    const [written, built] = [valueAt(operation, ['value']), valueAt(object, path.slice(0, steps.length))];
    const rest = path.slice(steps.length);
    if (written === undefined) {
      if (op !== 'remove' || (built === undefined && rest.length === 0)) return [i, 'path'];
    } else if (
      steps.at(-1) !== '-' ||
      equal(written, built) ||
      (isMap(built) && built.name !== undefined && built.name === valueAt(written, ['name']))
    ) {
      const found = follow(built, written, rest);
      if (found.length === rest.length && agrees(valueAt(written, found), valueAt(object, path)))
        return [i, 'value', ...found];
    }
  }
  return undefined;
}

function pathInSettings(settings: Value, object: Value, path: Path): Path | undefined {
  const built = valueAt(object, path);
  const [parent, key = ''] = path.slice(-2);
  const each = (list: string, ...rest: Path): Path[] => listAt(settings, [list]).map((_, i) => [list, i, ...rest]);
  const holding = (...fields: Path[]): Path | undefined =>
    fields.find((field) => built !== undefined && equal(valueAt(settings, field), built));
  const within = (...fields: Path[]): Path | undefined =>
    fields.find((field) => typeof built === 'string' && built.includes(stringAt(settings, field) || '\n'));

  if (key === 'namespace') return holding(['namespace'], ['targetNamespace']);
  if (key === 'replicas') return holding(...each('replicas', 'count'));
  if (key === 'image')
    return within(...each('images', 'digest'), ...each('images', 'newTag'), ...each('images', 'newName'));
  if (parent === 'metadata' && key === 'name') return within(['namePrefix'], ['nameSuffix']);
  if (parent === 'annotations') return holding(['commonAnnotations', key]);
  return holding(['commonLabels', key], ...each('labels', 'pairs', key));
}
