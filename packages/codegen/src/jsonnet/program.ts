import { apiVersionOf } from '@formwork/schemas';
import { bracket, commentLines, joinSections, refuseInexact } from '../layout.ts';
import { type ExportedObject, entryOf, isCollection, type Program, textOf } from '../program/model.ts';
import { camelCase } from '../program/names.ts';
import type { Writer } from '../writer.ts';
import { writeBuilderChain } from './builder-chain.ts';
import { LAYOUT, write, writeKey } from './expression.ts';
import { IMPORTS, LIBRARY_KINDS, type LibraryKind } from './libraries.ts';

/** `function` is a keyword, as a field and as a name. */
const localOf = ({ path }: LibraryKind): string => path.replace(/.*\./, '').replace(/^function$/, 'functionPackage');

export const jsonnet: Writer = {
  refuseValue: refuseInexact('Jsonnet'),
  write: (program) => writeProgram(program, () => undefined),
};

export const jsonnetLibs: Writer = {
  ...jsonnet,
  reserved: [...Object.keys(IMPORTS), ...[...LIBRARY_KINDS.values()].map(localOf)],
  write(program) {
    const plain = new Set(program.objects.flatMap((object) => (libraryKindOf(object) ? [] : object.identity.kind)));
    if (plain.size > 0) program.notes.add(`Written as plain objects, for want of a library: ${[...plain].join(', ')}.`);
    for (const object of program.objects) {
      if (libraryKindOf(object)?.clusterScoped)
        program.notes.add(`The library marks a ${object.identity.kind} with the annotation tanka.dev/namespaced.`);
    }
    return writeProgram(program, libraryKindOf);
  },
};

/** `new` takes the name, so an object without a plain one stays a plain object. */
function libraryKindOf({ identity, body }: ExportedObject): LibraryKind | undefined {
  const metadata = entryOf(body, 'metadata')?.value;
  const name = isCollection(metadata) && entryOf(metadata, 'name');
  return name && textOf(name.value) ? LIBRARY_KINDS.get(`${apiVersionOf(identity)}/${identity.kind}`) : undefined;
}

function writeProgram({ objects, secrets, notes }: Program, kindOf: typeof libraryKindOf): string {
  const kinds = [...new Set(objects.flatMap((object) => kindOf(object) ?? []))];
  const libraries = [...new Set(kinds.map(({ library }) => library))].sort();
  const access = (path: string): string =>
    path.replace(/\.(\w+)/g, (whole, key: string) => (writeKey(key) === key ? whole : `[${writeKey(key)}]`));
  const names = objects.map(({ name }) => `  ${camelCase(name)},`);
  return joinSections([
    commentLines(notes, LAYOUT),
    [
      ...libraries.map((library) => `// jb install ${IMPORTS[library].replace('/main.libsonnet', '@main')}`),
      ...libraries.map((library) => `local ${library} = import '${IMPORTS[library]}';`),
    ],
    kinds.map((kind) => `local ${localOf(kind)} = ${access(`${kind.library}.${kind.path}`)};`),
    secrets.flatMap(({ name, about }) => [
      ...commentLines([`${about}. Set it with: jsonnet --ext-str ${camelCase(name)}=...`], LAYOUT),
      `local ${camelCase(name)} = std.extVar('${camelCase(name)}');`,
    ]),
    ...objects.map((object) => [...commentLines(object.comments, LAYOUT), ...writeLocal(object, kindOf(object))]),
    [bracket('[', names, ']', LAYOUT, 0)],
  ]);
}

function writeLocal(object: ExportedObject, kind: LibraryKind | undefined): string[] {
  const lead = `local ${camelCase(object.name)} =`;
  if (!kind) return [`${lead} ${write(object.body, 0)};`];
  const lines = writeBuilderChain(object, localOf(kind), kind);
  return [lead, ...lines.slice(0, -1), `${lines.at(-1)};`];
}
