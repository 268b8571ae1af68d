import { type Content, isMap, mapAt, type ParsedFile, parseFile, stringAt, type ValueMap } from '@formwork/document';
import type { Layout } from '../layout.ts';
import type { Target } from '../targets/target.ts';
import { helmSources } from '../trace/helm-sources.ts';
import { createKustomizeTracer } from '../trace/kustomize-sources.ts';
import type { Source } from '../trace/source.ts';

const ORIGIN = 'config.kubernetes.io/origin';
const withoutOrigins = new WeakMap<Content, ValueMap>();

/** An object of a build's output, without the mark that the builder asked for. */
export function builtValueOf(content: Content): ValueMap | undefined {
  const { value } = content;
  if (!isMap(value)) return undefined;
  const { annotations: _, ...metadata } = mapAt(value, ['metadata']);
  const { [ORIGIN]: origin, ...annotations } = mapAt(value, ['metadata', 'annotations']);
  if (origin === undefined) return value;
  const clean = withoutOrigins.get(content) ?? {
    ...value,
    metadata: Object.keys(annotations).length > 0 ? { annotations, ...metadata } : metadata,
  };
  withoutOrigins.set(content, clean);
  return clean;
}

/** Gives the sources of each document of a target's output. There are none for one from a file that is not open. */
export function createTracer(target: Target, output: ParsedFile, layout: Layout): (index: number) => Source[] {
  let traceKustomize: ReturnType<typeof createKustomizeTracer> | undefined;
  return (index) => {
    const document = output.documents[index];
    const value = mapAt(document?.content.value, []);
    if (target.type === 'chart') {
      const start = output.text.lastIndexOf('---\n# Source: ', document?.start);
      const [, template = ''] = /# Source: (.*)/.exec(output.text.slice(Math.max(start, 0), document?.end)) ?? [];
      return helmSources(template, target, layout);
    }
    const origin = parseFile(stringAt(value, ['metadata', 'annotations', ORIGIN]) ?? '').documents[0]?.content.value;
    traceKustomize ??= createKustomizeTracer(target, layout);
    return traceKustomize(value, {
      path: stringAt(origin, ['path']),
      configuredIn: stringAt(origin, ['configuredIn']),
    });
  };
}
