import { mapAt, type Path, stringAt, toJson, toPointer, type Value, withValueAt } from '@formwork/document';
import { type Block, type Explanation, identify, type Phrase, type TableBlock } from '@formwork/schemas';
import { summaryOf } from '../../kit/hints.ts';
import { at } from '../../kit/phrases.ts';
import { describePatch } from '../hints/patches.ts';
import { formatFieldPath } from '../patches/field-path.ts';
import type { Patch } from '../patches/read-inputs.ts';
import type { PatchedObject } from '../render/apply-patch.ts';
import { leavesOf } from '../render/fields.ts';
import { withPlainNumbers } from '../render/go-format.ts';
import type { Composed, IdlePatch } from '../render/run-pipeline.ts';

const LONGEST_VALUE = 300;

function describeValue(value: Value): string {
  const text =
    typeof value === 'string' && /^[a-z]/i.test(value) && !/^(true|false|null)$/.test(value) ? value : toJson(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function patchPhrase({ path, value }: Patch): Phrase {
  return at(path, `From ${describePatch(value, { withTarget: false })}`);
}

/** Each value of an object, with the patch that wrote it. The others lead into the base. */
export function drawValues({ value, origins }: PatchedObject, basePath?: Path): TableBlock {
  const isSecret = stringAt(value, ['kind']) === 'Secret';
  const rows = leavesOf(withPlainNumbers(value)).flatMap((leaf): Phrase[][] => {
    const patch = origins.get(toPointer(leaf.path));
    const [top] = leaf.path;
    if (!patch && (!basePath || top === 'apiVersion' || top === 'kind')) return [];
    const source = patch ? patchPhrase(patch) : at([...(basePath ?? []), ...leaf.path], 'Base', { tone: 'muted' });
    const text = isSecret && (top === 'data' || top === 'stringData') ? '•••' : describeValue(leaf.value);
    const { link } = source;
    return [[{ text: formatFieldPath(leaf.path), link, code: true }, { text, link, code: true }, source]];
  });
  return { type: 'table', columns: ['Field', 'Value', 'Set by'], rows };
}

function describeIdle({ patch, unset }: IdlePatch): Phrase {
  const why = unset ? `${unset.text} is not set` : 'the resource does not exist yet';
  return at(patch.path, `Skipped, as ${why}: ${describePatch(patch.value)}`, { tone: 'muted' });
}

/** With the name and namespace that Crossplane gives it before it applies it. */
function asApplied(resource: Value, composite: Value): Value {
  const metadata = mapAt(resource, ['metadata']);
  const namespace = stringAt(composite, ['metadata', 'namespace']);
  const generateName = `${stringAt(composite, ['metadata', 'name']) || 'composite'}-`;
  const added = { ...(!metadata.name && !metadata.generateName && { generateName }), ...(namespace && { namespace }) };
  return withValueAt(withPlainNumbers(resource), ['metadata'], { ...metadata, ...added });
}

export function drawComposed({ template, patched, idle, waitsFor }: Composed, composite: Value): Explanation {
  const heading = { id: `composed-${template.name}`, title: summaryOf(template.name, identify(patched.value)?.kind) };
  if (waitsFor) {
    const text = `It is not created until ${waitsFor.text} is set, which a patch requires.`;
    return { ...heading, blocks: [{ type: 'sentences', sentences: [at(waitsFor.path, text, { tone: 'warning' })] }] };
  }
  const basePath = template.base?.path ?? template.path;
  const links = Object.fromEntries([...patched.origins].map(([pointer, { path }]) => [pointer, { path }]));
  const table = drawValues(patched, basePath);
  const blocks: Block[] = [
    {
      type: 'verdict',
      object: mapAt(asApplied(patched.value, composite), []),
      links: { ...links, '': { path: basePath } },
    },
  ];
  if (table.rows.length > 0) blocks.push(table);
  if (idle.length > 0) blocks.push({ type: 'sentences', sentences: idle.map(describeIdle) });
  return { ...heading, blocks };
}
