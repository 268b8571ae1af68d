import { capitalize, type Schema } from '@formwork/schemas';
import {
  bracket,
  commentLines,
  entryLines,
  escapeWide,
  hasComments,
  isMultiline,
  isShortList,
  joinSections,
  type Layout,
  quote,
  UNPRINTABLE,
} from '../layout.ts';
import { type Collection, type Entry, type Expression, isCollection, type Program, without } from '../program/model.ts';
import { camelCase } from '../program/names.ts';
import type { Writer } from '../writer.ts';
import { alignFields } from './align-go.ts';
import { howToSet, PULUMI_LIMITS, type PulumiResource, pickClasses, type SdkType, sdkTypeOf } from './classes.ts';

const LAYOUT: Layout = { indent: '\t', commentMark: '//' };
const KUBERNETES_SDK = 'github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes';
const PULUMI_SDK = 'github.com/pulumi/pulumi/sdk/v3/go/pulumi';
/** Statements stand inside `main` and the function that it hands to Pulumi. */
const BODY_DEPTH = 2;

/** A field of a composite literal, whose code is written already. */
interface Field {
  readonly key: string;
  readonly code: string;
  readonly entry?: Entry;
}

export const pulumiGo: Writer = {
  ...PULUMI_LIMITS,
  write: async (program, knowledge) => new GoFile().write(program, await pickClasses(program, knowledge)),
};

/** Go refuses an unused import, so the file notes each package as it is used. */
class GoFile {
  readonly #aliases = new Map<string, string | undefined>([[PULUMI_SDK, undefined]]);

  write({ secrets, notes }: Program, resources: readonly PulumiResource[]): string {
    const secretLines = secrets.flatMap((secret) => [
      ...commentLines([howToSet(secret)], LAYOUT, BODY_DEPTH),
      `\t\t${camelCase(secret.name)} := cfg.RequireSecret("${camelCase(secret.name)}")`,
    ]);
    const body = joinSections([
      secrets.length > 0 ? [`\t\tcfg := ${this.#use(`${PULUMI_SDK}/config`)}.New(ctx, "")`, ...secretLines] : [],
      ...resources.map((resource, place) => this.#resource(resource, place === 0)),
      ['\t\treturn nil'],
    ]);
    const imports = [...this.#aliases.keys()]
      .sort()
      .map((path) => `\t${[this.#aliases.get(path), `"${path}"`].join(' ').trim()}`);
    const isStandard = (line: string): boolean => !line.includes('/');
    return joinSections([
      commentLines(notes, LAYOUT),
      ['package main'],
      [`import (\n${joinSections([imports.filter(isStandard), imports.filter((line) => !isStandard(line))])})`],
      ['func main() {', '\tpulumi.Run(func(ctx *pulumi.Context) error {', `${body}\t})`, '}'],
    ]);
  }

  #use(path: string, alias?: string): string {
    this.#aliases.set(path, alias);
    return alias ?? path.replace(/.*\//, '');
  }

  #packageOf({ group, version }: Omit<SdkType, 'name'>): string {
    return this.#use(`${KUBERNETES_SDK}/${group}/${version}`, group + version);
  }

  #resource(resource: PulumiResource, isFirst: boolean): string[] {
    const { name, stateName, comments, dependsOn, hasDependents } = resource;
    const [sdkPackage, className, fields] = this.#classOf(resource);
    const args = literal(`&${sdkPackage}.${className}Args`, fields, BODY_DEPTH);
    const needed = dependsOn.map(camelCase).join(', ');
    const options = needed && `, pulumi.DependsOn([]pulumi.Resource{${needed}})`;
    const lead = hasDependents ? `${camelCase(name)}, err :=` : `_, err ${isFirst ? ':=' : '='}`;
    return [
      ...commentLines(comments, LAYOUT, BODY_DEPTH),
      `\t\t${lead} ${sdkPackage}.New${className}(ctx, ${writeQuoted(stateName)}, ${args}${options})`,
      '\t\tif err != nil {',
      '\t\t\treturn err',
      '\t\t}',
    ];
  }

  #classOf({ sdkClass, args }: PulumiResource): [sdkPackage: string, className: string, fields: Field[]] {
    const depth = BODY_DEPTH + 1;
    if (typeof sdkClass === 'object') return [this.#packageOf(sdkClass), sdkClass.name, this.#typedFields(args, depth)];
    if (sdkClass === 'group') {
      const object = `${LAYOUT.indent.repeat(depth + 1)}pulumi.Any(${this.#untyped(args, depth + 1)}),`;
      const code = bracket('pulumi.Array{', [object], '}', LAYOUT, depth);
      return [this.#packageOf({ group: 'yaml', version: 'v2' }), 'ConfigGroup', [{ key: 'Objs', code }]];
    }
    const others = without(args, 'apiVersion', 'kind', 'metadata');
    const own = args.entries.filter((entry) => !others.entries.includes(entry));
    const fields = own.map((entry) => ({ entry, key: capitalize(entry.key), code: this.#typed(entry.value, depth) }));
    const untyped = (): string =>
      literal(`${this.#use(KUBERNETES_SDK)}.UntypedArgs`, this.#untypedFields(others, depth + 1), depth);
    const rest = others.entries.length > 0 ? [{ key: 'OtherFields', code: untyped() }] : [];
    return [this.#use(`${KUBERNETES_SDK}/apiextensions`), 'CustomResource', [...fields, ...rest]];
  }

  /** Such as `pulumi.StringArray` or `corev1.Container`, to which a struct's literal adds `Args`. */
  #typeName(schema: Schema): string {
    const sdkType = sdkTypeOf(schema);
    // A kind's own name is taken by its resource, so as a field it ends in `Type`.
    const isKind = schema.properties?.kind && schema.properties.metadata;
    if (sdkType) return `${this.#packageOf(sdkType)}.${sdkType.name}${isKind ? 'Type' : ''}`;
    if (schema.items) return `${this.#typeName(schema.items)}Array`;
    if (typeof schema.additionalProperties === 'object') return `${this.#typeName(schema.additionalProperties)}Map`;
    return schema.type === 'integer' ? 'pulumi.Int' : schema.type === 'boolean' ? 'pulumi.Bool' : 'pulumi.String';
  }

  #typed(expression: Expression, depth: number): string {
    if (!isCollection(expression)) {
      const code = this.#untyped(expression, depth);
      if (expression.type === 'secret') return code;
      const { value } = expression;
      return `pulumi.${typeof value === 'string' ? 'String' : typeof value === 'boolean' ? 'Bool' : 'Int'}(${code})`;
    }
    const { type, schema = {} } = expression;
    const name = this.#typeName(schema);
    if (type === 'list') return list(name, expression, (item) => this.#typed(item, depth + 1), depth);
    return literal(schema.properties ? `&${name}Args` : name, this.#typedFields(expression, depth + 1), depth);
  }

  #typedFields({ entries, schema }: Collection, depth: number): Field[] {
    const keyOf = schema?.properties ? capitalize : writeQuoted;
    return entries.map((entry) => ({ entry, key: keyOf(entry.key), code: this.#typed(entry.value, depth) }));
  }

  #untyped(expression: Expression, depth: number): string {
    if (expression.type === 'secret') return camelCase(expression.variable.name);
    if (expression.type === 'scalar') {
      const { value } = expression;
      if (typeof value === 'string') return this.#string(value, depth);
      // Written without an exponent, a whole number past 64 bits would not compile.
      return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER
        ? value.toExponential()
        : String(value ?? 'nil');
    }
    if (expression.type === 'map') return literal('map[string]any', this.#untypedFields(expression, depth + 1), depth);
    return list('[]any', expression, (item) => this.#untyped(item, depth + 1), depth);
  }

  #untypedFields({ entries }: Collection, depth: number): Field[] {
    return entries.map((entry) => ({ entry, key: writeQuoted(entry.key), code: this.#untyped(entry.value, depth) }));
  }

  #string(text: string, depth: number): string {
    if (!isMultiline(text)) return writeQuoted(text);
    if (!text.includes('`') && !UNPRINTABLE.test(text)) return `\`${text}\``;
    const lines = text.split('\n').map((line) => `${LAYOUT.indent.repeat(depth + 1)}${writeQuoted(line)},`);
    return bracket(`${this.#use('strings')}.Join([]string{`, lines, '}, "\\n")', LAYOUT, depth);
  }
}

function literal(type: string, fields: readonly Field[], depth: number): string {
  const aligned = alignFields(
    fields.map((field) => ({ ...field, hasComments: !!field.entry && hasComments(field.entry) })),
  );
  const lines = aligned.flatMap((code, place) =>
    entryLines(fields[place]?.entry ?? { commentsAbove: [] }, code, LAYOUT, depth + 1),
  );
  return bracket(`${type}{`, lines, '}', LAYOUT, depth);
}

function list(type: string, items: Collection, write: (item: Expression) => string, depth: number): string {
  if (isShortList(items)) return `${type}{${items.entries.map(({ value }) => write(value)).join(', ')}}`;
  const lines = items.entries.flatMap((entry) => entryLines(entry, `${write(entry.value)},`, LAYOUT, depth + 1));
  return bracket(`${type}{`, lines, '}', LAYOUT, depth);
}

function writeQuoted(text: string): string {
  return quote(text, '"', escapeWide);
}
