import { isMap } from '@formwork/document';
import type { BuiltObject } from '../check/built-objects.ts';
import { relativePath } from '../file-paths.ts';
import type { Layout } from '../layout.ts';
import type { Target } from '../targets/target.ts';
import { createKustomizeTracer } from '../trace/kustomize-sources.ts';

export type SourcedObject = Pick<BuiltObject, 'value' | 'sources'>;

/** A target's objects as their documents have them, each with what applies to it. It needs no build. */
export function writtenObjects(target: Target, layout: Layout): SourcedObject[] {
  const sourcesOf = createKustomizeTracer(target, layout);
  return target.files
    .filter((name) => (layout.uses.get(name) ?? 'resource') === 'resource')
    .flatMap((name) =>
      (layout.files.get(name)?.parsed.documents ?? []).flatMap(({ content: { value } }) =>
        isMap(value) ? { value, sources: sourcesOf(value, { path: relativePath(target.folder, name) }) } : [],
      ),
    );
}
