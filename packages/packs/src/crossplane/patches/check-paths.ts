import type { Path } from '@formwork/document';
import { closest, listWords, type QuickFix } from '@formwork/schemas';
import { typeOf } from '@formwork/schemas/fields';
import { quote } from '@formwork/schemas/validation';
import { change } from '../../kit/quick-fixes.ts';
import { formatFieldPath, WILDCARD } from './field-path.ts';
import { type DeadEnd, followPath } from './follow-path.ts';
import type { PathField } from './read-inputs.ts';
import { type End, isComposite } from './sides.ts';

/** One release of Crossplane or another adds these to a composite, though the schema at hand may lack them. */
const ADDED_BY_CROSSPLANE =
  /^(spec\.(crossplane|claimRef|resourceRefs?|composition(Revision)?(Ref|Selector)|compositionUpdatePolicy|environmentConfigRefs|publishConnectionDetailsTo|writeConnectionSecretToRef)|status\.(crossplane|connectionDetails|claimConditionTypes))$/;

/** The path that was likely meant: a misspelt name, a key or index that needs brackets, or a level left out. */
function likelyPath(segments: Path, { at, parent }: DeadEnd, end: End, expands: boolean): Path | undefined {
  const segment = String(segments[at]);
  const [before, rest] = [segments.slice(0, at), segments.slice(at)];
  const names = Object.keys(parent.properties ?? {});
  const meant = closest(segment, names);
  const candidates = [
    ...(meant ? [segments.with(at, meant)] : []),
    ...(parent.type === 'array' && /^\d+$/.test(segment) ? [segments.with(at, Number(segment))] : []),
    ...(parent.type === 'array' ? [[...before, 0, ...rest]] : names.map((name) => [...before, name, ...rest])),
    ...(parent.type === 'string' && rest.every((part) => typeof part === 'string')
      ? [[...before.slice(0, -1), segments.slice(at - 1).join('.')]]
      : []),
  ];
  return candidates.find((path, i) => {
    const reached = followPath(end.schema, path, expands);
    // Any path exists below an open field, so it proves nothing unless the name itself was near.
    if ('at' in reached) return false;
    if ((meant && i === 0) || !parent.properties) return true;
    return Object.hasOwn(parent.properties[String(path[at])]?.properties ?? {}, segment);
  });
}

function describe(segments: Path, { at, parent }: DeadEnd, name: string): string {
  const holder = formatFieldPath(segments.slice(0, at));
  const segment = segments[at] ?? '';
  if (parent.type === 'object' && typeof segment === 'string') {
    return `${name} has no field ${quote(segment)}${holder ? ` in ${holder}` : ''}.`;
  }
  if (segment === WILDCARD && parent.type === 'array') {
    return '[*] works only in the toFieldPath of a patch that does not combine.';
  }
  const lacks = typeof segment === 'number' ? 'items' : `field ${quote(segment)}`;
  return `${holder || 'The top'} of ${name} is of type ${typeOf(parent)}, which has no ${lacks}.`;
}

/** Says where a path leaves its end's schema. */
export function checkPath(
  { path, segments }: PathField,
  end: End,
  expands = false,
): { message: string; meant?: Path; quickFix?: QuickFix } | undefined {
  const reached = segments && followPath(end.schema, segments, expands);
  if (!reached || !('at' in reached)) return undefined;
  if (isComposite(end.schema) && ADDED_BY_CROSSPLANE.test(formatFieldPath(segments.slice(0, reached.at + 1))))
    return undefined;
  const meant = likelyPath(segments, reached, end, expands);
  const message = describe(segments, reached, end.name);
  if (!meant) {
    const names = Object.keys(reached.parent.properties ?? {});
    return { message: names.length > 0 ? `${message} It has ${listWords(names, 'and')}.` : message };
  }
  const text = formatFieldPath(meant);
  return { message: `${message} Did you mean ${text}?`, meant, quickFix: change(path, text) };
}
