import {
  equal,
  locate,
  type ParsedFile,
  type Path,
  parseFile,
  positionAt,
  startsWith,
  stringAt,
  type Value,
  valueAt,
} from '@formwork/document';
import { type Finding, isUnknownKind, type QuickFix } from '@formwork/schemas';
import type { Layout } from '../layout.ts';
import type { Place } from '../targets/target.ts';
import { findInTemplate, traceToValues } from '../trace/helm-sources.ts';
import type { Source, Trace } from '../trace/source.ts';
import { pathInDocument, traceField } from '../trace/trace-field.ts';

/** A finding on a document of an open file. */
export interface Placed {
  readonly file: string;
  readonly index: number;
  readonly finding: Finding;
  /** Set where the path cannot tell it: inside a template, or a patch that is written as a string. */
  readonly line?: number;
}

export function placeAt({ file, index, path }: Place, finding: Omit<Finding, 'path'>): Placed {
  return { file, index, finding: { ...finding, path } };
}

/** `line` counts from 1. Undefined for a file that holds no document. */
export function placeOnLine(
  file: string,
  line: number,
  finding: Omit<Finding, 'path'>,
  { files }: Layout,
): Placed | undefined {
  const parsed = files.get(file)?.parsed;
  if (!parsed?.documents.length) return undefined;
  const index = parsed.documents.findLastIndex(({ start }) => positionAt(parsed, start).line <= line);
  return { file, index: Math.max(index, 0), finding: { ...finding, path: [] }, line };
}

/** Takes a finding on a built object to its source. `isOwn` says that the object's own document has the same fault. */
export function placeOnSource(
  finding: Finding,
  object: Value,
  sources: readonly Source[],
  isOwn: boolean,
  layout: Layout,
): Placed | undefined {
  const [own] = sources;
  const parsed = own && layout.files.get(own.file)?.parsed;
  if (!own || !parsed) return undefined;
  if (own.type === 'template') {
    const lines = parsed.text.split(/\r?\n/);
    const found = findInTemplate(lines, object, finding.path);
    const built = valueAt(object, finding.path);
    // A value that lost its quotes, or a key that is written on the line, is the template's fault.
    const lostQuotes = finding.code === 'type' && typeof built !== 'string';
    const isTemplates = found.rest.length === 0 && (finding.code === 'unknown-field' || lostQuotes);
    const trace = isTemplates ? undefined : traceToValues(lines, found, built, sources);
    const { quickFix: _, ...rest } = finding;
    if (trace) return placeOnTrace(finding, object, trace, layout);
    const placed = placeOnLine(own.file, found.line + 1, rest, layout);
    // Its path is what tells a kind with no schema from other things that were not checked.
    return placed && isUnknownKind(finding) ? { ...placed, finding: rest } : placed;
  }
  const trace = isOwn
    ? { source: own, path: pathInDocument(object, own.value, finding.path) }
    : traceField(object, sources, finding.path);
  return trace && placeOnTrace(finding, object, trace, layout);
}

function placeOnTrace({ quickFix, ...finding }: Finding, object: Value, trace: Trace, { files }: Layout): Placed {
  const { source } = trace;
  const parsed = files.get(source.file)?.parsed;
  if (parsed && source.inline !== undefined) return { ...placeAt(source, finding), line: lineInString(parsed, trace) };
  const moved = quickFix && moveQuickFix(quickFix, finding.path, object, trace);
  return placeAt(
    { ...source, path: [...source.path, ...trace.path] },
    { ...finding, ...(moved && { quickFix: moved }) },
  );
}

/** Only a literal block keeps its lines. */
function lineInString(parsed: ParsedFile, { source, path }: Trace): number | undefined {
  const { key, value } = locate(parsed, source.index, source.path);
  const header = /\|[-+\d]*[ \t]*(#.*)?\r?\n/.exec(parsed.text.slice(key?.end ?? value.start, value.end));
  if (!header) return undefined;
  const inner = parseFile(stringAt(parsed.documents[source.index]?.content.value, source.path) ?? '');
  const found = locate(inner, source.inline ?? 0, path);
  return (
    positionAt(parsed, (key?.end ?? value.start) + header.index).line +
    positionAt(inner, (found.key ?? found.value).start).line
  );
}

/** A fix holds only where the source says what the built object says, and for edits of that field and those beside it. */
function moveQuickFix(fix: QuickFix, path: Path, object: Value, { source, path: to }: Trace): QuickFix | undefined {
  if (fix.resourceId || fix.adds) return fix;
  const parent = path.slice(0, -1);
  const isSame = path.at(-1) === to.at(-1) && equal(valueAt(object, path), valueAt(source.value, to));
  const isLocal = fix.edits.every((edit) => startsWith(edit.path, parent) && edit.path.length > parent.length);
  if (!isSame || !isLocal || source.type === 'settings' || source.type === 'generator') return undefined;
  const edits = fix.edits.map((edit) => ({
    ...edit,
    path: [...source.path, ...to.slice(0, -1), ...edit.path.slice(parent.length)],
  }));
  return { ...fix, edits };
}
