import {
  isList,
  isMap,
  listAt,
  mapAt,
  type ParsedFile,
  type Path,
  stringAt,
  type Value,
  type ValueMap,
  valueAt,
} from '@formwork/document';
import type { Hint, Schema } from '@formwork/schemas';
import { type Field, mayNameObject } from '@formwork/schemas/fields';
import type { ValuesSite } from '../values-site.ts';
import { chooseType, listedValues } from './choose-type.ts';
import { readHelp } from './read-help.ts';
import { expandParts, type Part, partsIn, type ReadFile } from './schema-parts.ts';
import { usualShape } from './usual-shapes.ts';

/** A document, with its last good parse. */
export interface Held {
  readonly file: ParsedFile;
  readonly index: number;
  readonly value: Value | undefined;
}

export type OpenFile = (name: string) => ParsedFile | undefined;

/** What is known of one place among the values. */
interface Known {
  /** From the top of the values. Absent inside a list or a map's entry, which no one comment describes. */
  readonly path?: Path;
  readonly name: string;
  readonly parts: readonly Part[];
  /** What the document holds here. The items of a list give one each. */
  readonly written: readonly Value[];
  /** What the chart holds here. */
  readonly inChart: readonly Value[];
  /** The schemas of the places above. */
  readonly above: readonly ValueMap[];
}

/** References can multiply a small schema. Past this, a value is described by what it holds. */
const MOST_FIELDS = 10_000;
const DEEPEST = 20;
/** Up to this many values of a map show while they are unset. */
const FEW_VALUES = 12;
const USUAL = 'enabled replicaCount replicas image service ingress persistence resources'.split(' ');
const OPEN: Schema = { 'x-kubernetes-preserve-unknown-fields': true };
const LIMITS = ['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'];
const SECRET_NAME = /(password|passphrase|token|(secretAccess|api|private)Key|clientSecret)$/i;
/** Such as LOG_LEVEL or h2c, which are not words. */
const KEPT_AS_WRITTEN = /^([A-Z\d_]+|[a-z]+\d+[a-z]+)$/;
const HINT: Hint = { lenient: true };
/** A name in a chart's values need not be that of an object of the repository. */
const NO_REFERENCE: Hint = { reference: () => undefined };
const ANY: Field = { schema: OPEN, hint: HINT, choices: [], secret: false, child: () => ANY };

const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];
const keysOf = (values: readonly Value[]): string[] => unique(values.flatMap((each) => Object.keys(mapAt(each, []))));
const isEmpty = (value: Value): boolean => typeof value === 'object' && Object.keys(value ?? {}).length === 0;
const firstText = (parts: readonly Part[], word: string): string | undefined =>
  parts.map(({ schema }) => stringAt(schema, [word])).find(Boolean);

/** The values that a schema lists: as the only ones where it binds, and otherwise as offers. */
function choicesOf(parts: readonly Part[]): { only?: readonly Value[]; presets?: Hint['presets'] } {
  const listing = parts.filter(({ schema }) => listedValues(schema).length > 0);
  const binding = listing.find(({ binds }) => binds);
  if (binding) return { only: listedValues(binding.schema) };
  const values = unique(listing.flatMap(({ schema }) => listedValues(schema)));
  const presets = values.flatMap((value) => (typeof value === 'object' ? [] : { label: String(value), value }));
  return presets.length > 0 ? { presets } : {};
}

function limitsOf(parts: readonly Part[]): Schema {
  const stated = parts.flatMap(({ schema, binds }) => (binds ? LIMITS.map((word) => [word, schema[word]]) : []));
  return Object.fromEntries(stated.filter(([, limit]) => typeof limit === 'number'));
}

/**
 * The fields of a chart's values, from its JSON schema, its `values.yaml` and what the document itself holds.
 * They only pick controls. The check is by the schema as it is written, so nothing here needs to be strict.
 */
export function describeValues({ file, index, value: document }: Held, site: ValuesSite, open: OpenFile): Field {
  const read: ReadFile = (name) => open(name)?.documents[0]?.content.value;
  const chart = site.defaults === undefined ? undefined : open(site.defaults);
  const [chartHelp, ownHelp] = [chart && readHelp(chart, 0), readHelp(file, index)];
  let fields = 0;

  function partsOf({ parts: given, name, above }: Known, examples: readonly Value[]): Part[] {
    const expanded = ++fields > MOST_FIELDS || above.length > DEEPEST ? [] : expandParts(given, read);
    // A schema that holds itself is followed only as far as there are values.
    const parts = expanded.filter(({ schema }) => examples.length > 0 || !above.includes(schema));
    const saysMore = parts.some(
      ({ schema }) => !isEmpty(schema.properties ?? {}) || isMap(schema.additionalProperties),
    );
    const usual = saysMore ? undefined : usualShape(name, examples);
    return usual ? [...parts, { schema: usual, file: '', binds: false }] : parts;
  }

  function describe(known: Known): Field {
    const { path, name, written, inChart } = known;
    const examples = [...written, ...inChart].filter((value) => value !== null);
    const parts = partsOf(known, examples);
    const type = chooseType(parts, examples, name);
    const { only, presets } = choicesOf(parts);
    const inside =
      type.type === 'object'
        ? describeMap(known, parts)
        : type.type === 'array'
          ? describeList(known, parts)
          : undefined;
    // Helm does not apply a schema's defaults. They only tell of a `values.yaml` that is not here.
    const stated =
      chart || site.isDefaults ? undefined : parts.find(({ schema }) => 'default' in schema)?.schema.default;
    const fallback = path && (inChart[0] ?? stated);
    const description =
      firstText(parts, 'description') ??
      (path?.length ? chartHelp?.(path) || ownHelp([...site.path, ...path]) : undefined);
    const isAny = !type.type && !type['x-kubernetes-int-or-string'];
    return {
      ...ANY,
      secret: type.type === 'string' && SECRET_NAME.test(name),
      schema: {
        ...type,
        ...limitsOf(parts),
        ...(isAny && OPEN),
        ...inside?.schema,
        ...(description && { description }),
        ...(only && { enum: only }),
        ...(firstText(parts, 'format') === 'quantity' && { format: 'quantity' }),
        ...(fallback !== undefined && !isEmpty(fallback) && { default: fallback }),
      },
      hint: {
        ...HINT,
        ...(mayNameObject(name) && NO_REFERENCE),
        ...inside?.hint,
        presets,
        ...(KEPT_AS_WRITTEN.test(name) && { label: name }),
      },
      child: inside ? inside.child : () => (isAny ? ANY : undefined),
    };
  }

  type Inside = Pick<Field, 'schema' | 'hint' | 'child'>;

  function below(known: Known, parts: readonly Part[]): Pick<Known, 'above'> {
    const holder = parts.find(({ schema }) => schema.properties || schema.items || schema.additionalProperties);
    return { above: [...known.above, holder?.schema ?? {}] };
  }

  function describeList(known: Known, parts: readonly Part[]): Inside {
    const itemsOf = (values: readonly Value[]): Value[] => values.flatMap((value) => (isList(value) ? value : []));
    const [written, inChart] = [itemsOf(known.written), itemsOf(known.inChart)];
    const own = parts.flatMap((part) => partsIn(part, [part.schema.items]));
    // One control would not suit both the strings and the maps of a mixed list.
    const isMixed = unique([...written, ...inChart].map((item) => typeof item === 'object')).length > 1;
    const item = isMixed ? ANY : describe({ ...below(known, parts), name: '', parts: own, written, inChart });
    const isKnown = item.schema.type || item.schema['x-kubernetes-int-or-string'];
    return {
      schema: isKnown ? { items: item.schema } : OPEN,
      hint: {},
      child: (segment) => (typeof segment === 'number' ? item : undefined),
    };
  }

  function describeMap(known: Known, parts: readonly Part[]): Inside {
    const { path, written, inChart } = known;
    const declared = keysOf(parts.map(({ schema }) => schema.properties ?? null));
    const entryParts = parts.flatMap((part) => {
      const patterned = Object.values(mapAt(part.schema, ['patternProperties']));
      const schemas = [part.schema.additionalProperties, ...patterned].filter((each) => !isEmpty(each ?? null));
      return partsIn(part, schemas, part.binds && schemas.length === 1);
    });
    const isClosed = parts.some(
      ({ schema, binds }) => binds && schema.additionalProperties === false && !schema.patternProperties,
    );
    const at = (values: readonly Value[], key: string): Value[] =>
      values.map((value) => valueAt(value, [key])).filter((value) => value !== undefined);
    const describeKey = (name: string): Field => {
      const own = parts.flatMap((part) => partsIn(part, [valueAt(part.schema, ['properties', name])]));
      return describe({
        ...below(known, parts),
        path: path && [...path, name],
        name,
        parts: own.length > 0 ? own : entryParts,
        written: at(written, name),
        inChart: at(inChart, name),
      });
    };
    const [set, inherited] = [keysOf(written), keysOf(inChart)];
    const all = unique([...inherited, ...(isClosed ? set.filter((key) => declared.includes(key)) : set), ...declared]);
    const children = new Map(all.map((name) => [name, describeKey(name)]));
    const entry =
      entryParts.length > 0
        ? describe({ ...below(known, parts), name: '', parts: entryParts, written: [], inChart: [] })
        : undefined;
    const child: Field['child'] = (key) =>
      typeof key === 'number' ? undefined : (children.get(key) ?? entry ?? (isClosed ? undefined : ANY));
    // An entry that only the chart has needs a row of its own, to show its defaults.
    const inheritsMaps = inherited.some((name) => children.get(name)?.schema.type === 'object');
    if (entry && declared.length === 0 && !inheritsMaps)
      return { schema: { additionalProperties: entry.schema }, hint: {}, child };
    if (all.length === 0) return { schema: isClosed ? {} : OPEN, hint: {}, child };

    const demanded = parts.flatMap(({ schema, binds }) => (binds ? listAt(schema, ['required']).map(String) : []));
    const mayBeGiven = (name: string): boolean => !!path && (chart ? inherited.includes(name) : !site.isDefaults);
    const offered = all.length <= FEW_VALUES ? all : USUAL;
    return {
      schema: {
        properties: Object.fromEntries([...children].map(([name, { schema }]) => [name, schema])),
        required: unique(demanded).filter((name) => !mayBeGiven(name)),
      },
      hint: { common: unique(all.length <= FEW_VALUES && chart ? all : [...set, ...offered]) },
      child,
    };
  }

  const root = site.schema === undefined ? undefined : read(site.schema);
  const field = describe({
    path: [],
    name: '',
    parts: isMap(root) ? [{ schema: root, file: site.schema ?? '', binds: true }] : [],
    written: [mapAt(document, site.path)],
    inChart: chart ? [mapAt(chart.documents[0]?.content.value, [])] : [],
    above: [],
  });
  const { default: _, ...schema } = field.schema;
  return { ...field, schema };
}
