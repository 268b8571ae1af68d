import {
  type Comment,
  commentsOf,
  formatPath,
  isList,
  isMap,
  type ParsedFile,
  type Path,
  toPointer,
  type Value,
} from '@formwork/document';
import { identify, type Pack, type Resource } from '@formwork/schemas';
import { orderByDependencies } from './dependencies.ts';
import {
  type Collection,
  describeObject,
  type Entry,
  type Expression,
  type Name,
  type Program,
  type Scalar,
} from './model.ts';
import { createNamer } from './names.ts';
import { findSecrets, type ObjectSecrets } from './secrets.ts';

/** A document to export. */
export interface ExportSource {
  /** What a note or a refusal calls it. */
  readonly label: string;
  readonly file: ParsedFile;
  readonly index: number;
  /** Why it is no object to export, as of a patch. It is then only named in a note. */
  readonly leftOut?: string;
}

/** Why there is no code. Its message is fit to show. */
export class ExportRefusal extends Error {}

/** What a language asks of the objects. */
export interface Limits {
  /** Names that the written code uses itself. */
  readonly reserved?: readonly string[];
  /** Why the language cannot hold a value or a key as it is, as the end of a sentence about its field. */
  readonly refuseValue?: (value: Scalar) => string | undefined;
  readonly refuseKey?: (key: string) => string | undefined;
}

interface Document extends ExportSource {
  readonly resource: Resource;
}

export function readProgram(sources: readonly ExportSource[], packs: readonly Pack[], limits: Limits): Program {
  const notes = new Set(sources.flatMap((each) => (each.leftOut ? `${each.label} is left out. ${each.leftOut}` : [])));
  const documents = new Map(
    sources
      .filter(({ leftOut }) => !leftOut)
      .map(readDocument)
      .map((each) => [each.resource, each]),
  );
  if (documents.size === 0)
    throw new ExportRefusal(['There is no object to export.', ...[...notes].slice(0, 3)].join(' '));

  const nameFor = createNamer(limits.reserved ?? []);
  const names = new Map(
    [...documents.keys()].map((each) => [each, nameFor(each.name ?? '', each.kind, each.namespace)]),
  );
  const nameOf = (resource: Resource): Name => names.get(resource) as Name;
  const ordered = orderByDependencies([...documents.keys()], packs);
  const needed = new Set(ordered.flatMap(({ dependsOn }) => dependsOn));

  const read = ordered.map(({ resource, dependsOn, named }) => {
    const document = documents.get(resource) as Document;
    const secrets = findSecrets(document, packs, nameFor);
    const written = commentsOf(document.file, document.index).filter(
      ({ text }) => !text.includes('yaml-language-server:'),
    );
    const comments = written.filter((comment) => !secrets.mayReveal(comment));
    if (comments.length < written.length)
      notes.add(`Some comments of ${describeObject(resource)} are left out, as they could show a Secret value.`);
    const namedAt = (pointer: string): Name | undefined => {
      const other = named.get(pointer);
      return other && nameOf(other);
    };
    const object = {
      name: nameOf(resource),
      identity: resource,
      body: readBody(resource, { comments: comments.filter((each) => !isOfWhole(each)), secrets, limits, namedAt }),
      comments: comments.filter(isOfWhole).map(({ text }) => text),
      dependsOn: dependsOn.map(nameOf),
      hasDependents: needed.has(resource),
    };
    return { object, secrets };
  });
  return {
    objects: read.map(({ object }) => object),
    secrets: read.flatMap(({ secrets }) => secrets.variables),
    notes,
  };
}

/** A typed class has no `apiVersion` or `kind` to put a comment beside. */
function isOfWhole({ path: [field] }: Comment): boolean {
  return field === undefined || field === 'apiVersion' || field === 'kind';
}

function readDocument(source: ExportSource, place: number): Document {
  const { value, problems = [] } = source.file.documents[source.index]?.content ?? {};
  const [problem] = problems;
  if (problem) throw new ExportRefusal(`${source.label} is not valid YAML. ${problem.message}`);
  const identity = identify(value);
  if (!identity || !isMap(value)) throw new ExportRefusal(`${source.label} needs an apiVersion and a kind.`);
  return { ...source, resource: { ...identity, id: String(place), object: value } };
}

interface Surroundings {
  readonly comments: readonly Comment[];
  readonly secrets: ObjectSecrets;
  readonly limits: Limits;
  namedAt(pointer: string): Name | undefined;
}

function readBody(resource: Resource, { comments, secrets, limits, namedAt }: Surroundings): Collection {
  const commentsAt = new Map<string, Comment[]>();
  for (const comment of comments) {
    const pointer = toPointer(comment.path);
    if (!commentsAt.get(pointer)?.push(comment)) commentsAt.set(pointer, [comment]);
  }
  const refuse = (path: Path, reason: string | undefined): void => {
    if (reason) throw new ExportRefusal(`In ${describeObject(resource)}, ${formatPath(path)} ${reason}`);
  };

  function readEntry(key: string | number, value: Value, parent: Path): Entry {
    const path = [...parent, key];
    if (typeof key === 'string') refuse(path, limits.refuseKey?.(key));
    const pointer = toPointer(path);
    const own = commentsAt.get(pointer) ?? [];
    const trailing = own.at(-1)?.trailing ? own.at(-1) : undefined;
    return {
      key: String(key),
      value: readValue(value, path),
      commentsAbove: own.flatMap((comment) => (comment === trailing ? [] : comment.text)),
      trailingComment: trailing?.text,
      names: namedAt(pointer),
    };
  }

  function readValue(value: Value, path: Path): Expression {
    if (isList(value)) return { type: 'list', entries: value.map((item, i) => readEntry(i, item, path)) };
    if (isMap(value))
      return { type: 'map', entries: Object.entries(value).map(([key, child]) => readEntry(key, child, path)) };
    const variable = secrets.variableAt(path);
    if (variable) return { type: 'secret', variable };
    refuse(path, limits.refuseValue?.(value));
    return { type: 'scalar', value };
  }

  return readValue(resource.object, []) as Collection;
}
