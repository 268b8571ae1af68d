import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

export function pulumiFolder() {
  if (!process.env.FORMWORK_PULUMI) throw new Error('Run this through "npm test -- programs", which installs the SDK.');
  return process.env.FORMWORK_PULUMI;
}

const parse = (path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);

/** `{ list }`, `{ map }`, `{ struct: 'core.v1.Probe' }`, or the word for a scalar. */
function shapeOf(type) {
  if (ts.isParenthesizedTypeNode(type)) return shapeOf(type.type);
  if (ts.isArrayTypeNode(type)) return { list: shapeOf(type.elementType) };
  if (ts.isTypeLiteralNode(type)) return { map: shapeOf(type.members[0].type) };
  if (ts.isUnionTypeNode(type)) {
    const shapes = type.types.filter((each) => each.getText() !== 'undefined').map(shapeOf);
    return new Set(shapes.map((shape) => JSON.stringify(shape))).size === 1 ? shapes[0] : 'any';
  }
  const text = type.getText();
  if (text.startsWith('pulumi.Input<')) return shapeOf(type.typeArguments[0]);
  if (text.startsWith('inputs.')) return { struct: text.slice('inputs.'.length) };
  return /^("|enums\.)/.test(text) ? 'string' : text;
}

const fieldsOf = ({ members }) => Object.fromEntries(members.map(({ name, type }) => [name.text, shapeOf(type)]));

let known: object | undefined;

/** The fields of each type and class of the real TypeScript SDK, which is generated from the same schema as the others. */
export function sdkTypes() {
  if (known) return known;
  const root = join(pulumiFolder(), 'node_modules/@pulumi/kubernetes');
  const structs = {};
  const classes = {};
  for (const group of parse(join(root, 'types/input.d.ts')).statements.filter(ts.isModuleDeclaration)) {
    for (const version of group.body.statements.filter(
      (each) => ts.isModuleDeclaration(each) && /^v\d$/.test(each.name.text),
    )) {
      const module = `${group.name.text}.${version.name.text}`;
      if (/^(apiextensions|auth)/.test(group.name.text)) continue;
      for (const type of version.body.statements.filter(ts.isInterfaceDeclaration)) {
        if (!/(Patch|List)$/.test(type.name.text)) structs[`${module}.${type.name.text}`] = fieldsOf(type);
      }
      const folder = join(root, group.name.text, version.name.text);
      for (const file of (existsSync(folder) ? readdirSync(folder) : []).filter((name) =>
        /(?<!Patch|List|index)\.d\.ts$/.test(name),
      )) {
        const args = parse(join(folder, file)).statements.find((each) => each.name?.text.endsWith('Args'));
        const apiVersion = /apiVersion\?: pulumi.Input<"(.*?)"/.exec(args?.getText() ?? '')?.[1];
        if (apiVersion) classes[`${module}.${args.name.text.slice(0, -4)}`] = { apiVersion, fields: fieldsOf(args) };
      }
    }
  }
  known = { structs, classes };
  return known;
}
