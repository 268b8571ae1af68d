import type { Range } from '@formwork/document';
import { packs } from '@formwork/packs';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const OUTER_KEY = /^\s*(- )?["']?(apiVersion|kind|metadata|spec|type)["']?:/;
const WHOLE_ENTRY = /^\s*(- )?["']?[\w./-]+["']?:( (?!.*: ).*)?$/;
const WHOLE_KIND = /^\W*kind\W*:\s*["']?\w+["']?,?\s*$/m;

/** For each kind, the names of the fields at which its Secret values begin. */
const secretFields = packs.flatMap(({ guides }) =>
  guides.flatMap(({ kind, hints }) => {
    const patterns = Object.keys(hints).filter((pattern) => hints[pattern]?.secret);
    const names = patterns.flatMap((pattern) => pattern.match(/(?<![\w/\\-])[a-z]\w*(?=(\.\*+)*$)/i)?.[0] ?? []);
    return patterns.length > 0 ? [{ kind, names: [...names, LAST_APPLIED] }] : [];
  }),
);

/** Where the kind cannot be read, any kind's secret fields count. */
function secretNamesIn(text: string): string[] {
  const named = secretFields.filter(({ kind }) => new RegExp(`kind["']?:\\s*["']?${kind}\\b`).test(text));
  return (named.length > 0 || WHOLE_KIND.test(text) ? named : secretFields).flatMap(({ names }) => names);
}

/** Text that does not parse has no paths, so go by lines: all that stands after or under a secret field's name. */
export function secretsInBrokenText(text: string): Range[] {
  const names = secretNamesIn(text);
  if (names.length === 0) return [];
  const opening = new RegExp(`(?<![\\w-])(${names.join('|')})["']?(:\\s*|\\s+|$)`);
  const ranges: Range[] = [];
  let block: { indent: number; entryIndent?: number } | undefined;
  for (const { 0: line, index } of text.matchAll(/^.*\S/gm)) {
    const indent = line.search(/\S/);
    // Under a top-level field, a line that lost its indent is more likely a value than a new field.
    if (block && indent <= block.indent && (block.indent > 0 ? WHOLE_ENTRY : OUTER_KEY).test(line)) block = undefined;
    if (block) block.entryIndent ??= indent;
    // A key stays only at the block's first level; deeper, it may be a line of a value.
    const lead = (!block ? opening : indent === block.entryIndent ? /^\s*([\w.-]{1,40}:(\s+|$))?/ : /^\s*/).exec(line);
    if (!lead) continue;
    block ??= { indent };
    const start = lead.index + lead[0].length;
    if (start < line.length) ranges.push({ start: index + start, end: index + line.length });
  }
  return ranges;
}
