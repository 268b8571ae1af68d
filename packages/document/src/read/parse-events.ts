import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { LIMITS } from '../limits.ts';
import { lineEnd, lineStart } from '../lines.ts';
import { MESSAGES, Refusal } from './problems.ts';

// The parser counts a scalar, and a node that might yet turn out to be a key, as levels. The exact count comes later.
const OPTIONS = { maxDepth: LIMITS.nesting + 5, maxEvents: LIMITS.nodes };

/** The parser's own reasons can quote the text, so each is matched to a message of ours. */
const EXPLANATIONS: readonly (readonly [RegExp, string])[] = [
  [/quoted scalar/, 'A quote is opened and never closed. Add the closing quote.'],
  [/within a flow collection/, 'A "[" or "{" is opened and never closed. Add the closing bracket.'],
  [/missed comma/, 'A comma or a closing bracket is missing here.'],
  [/found ','/, 'There is one comma too many here. Remove it.'],
  [/escape|hexadecimal|code point/, 'This backslash starts no valid escape. Double it, or use single quotes.'],
  [/expected ':'|multiline key|whitespace character/, 'A key needs a colon and then a space, as in "key: value".'],
  [
    /directive/,
    'kubectl does not take directives such as %YAML. Remove the line, or quote a value that starts with %.',
  ],
  [/chomping|indentation width|line break is/, 'The text of a "|" or ">" block must start on the next line.'],
  [/tag|anchor|alias/, 'A value that starts with "!", "&" or "*" needs quotes, unless it is a tag, anchor or alias.'],
];

export function readEvents(text: string): Event[] {
  try {
    return parseEvents(text, OPTIONS);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw explain(text, error.reason, error.mark?.position ?? 0);
  }
}

function explain(text: string, reason: string, position: number): Refusal {
  // An error at the very end belongs to the last line that holds something.
  const start = Math.max(0, Math.min(position, text.trimEnd().length - 1));
  const end = lineEnd(text, start);
  if (reason.includes('maxDepth')) return new Refusal('too-deep', MESSAGES.deep, start, start + 1);
  if (reason.includes('maxEvents')) return new Refusal('too-large', MESSAGES.nodes, start, start + 1);
  const action = findTemplateAction(text, start, end);
  if (action >= 0) return new Refusal('helm-template', MESSAGES.helm, action, lineEnd(text, action));
  const line = lineStart(text, start);
  if (/^ *(?:- *)*\t/.test(text.slice(line, end))) return new Refusal('tab-indent', MESSAGES.tab, line, end);
  return new Refusal(
    'syntax',
    EXPLANATIONS.find(([cause]) => cause.test(reason))?.[1] ?? MESSAGES.misplaced,
    start,
    end,
  );
}

/** Rendered output can hold `{{ }}` in its strings, so only an action at the error, or plainly Helm's, counts. */
function findTemplateAction(text: string, start: number, end: number): number {
  const line = lineStart(text, start);
  const here = text.slice(line, end).indexOf('{{');
  if (here >= 0) return line + here;
  const read = text.slice(0, end);
  const plainlyHelm = read.search(/^\{\{|\{\{[^{}\n]*(?:\.(?:Values|Release|Chart)\b|\binclude ")/m);
  if (plainlyHelm >= 0) return plainlyHelm;
  const above = lineStart(text, text.slice(0, line).trimEnd().length);
  const opensAbove = /^ *\{\{/.test(text.slice(above, line)) && !/[|>][-+\d]*\s*$/m.test(read);
  return opensAbove ? text.indexOf('{{', above) : -1;
}
