import { equal, mapAt, type ParsedFile, stringAt } from '@formwork/document';
import { groupBy, identify } from '@formwork/schemas';
import { builtValueOf, createTracer } from '../builds/read-output.ts';
import { withVariables } from '../check/variables.ts';
import { isApplication } from './argo-cd.ts';
import { chartOfRelease, isFluxKustomization } from './flux.ts';
import type { Inventory, Manifest } from './inventory.ts';
import type { Target } from './target.ts';

/** The objects, as they are written, that may name a target. */
export function writtenDeployers(inventory: Inventory): Manifest[] {
  return inventory.manifests.filter(
    (one) =>
      isFluxKustomization(one) || isApplication(one) || chartOfRelease(one.object, one.file, inventory) !== undefined,
  );
}

const idOf = (file: string, kind: string | undefined, name: string | undefined): string => `${file} ${kind} ${name}`;

/**
 * The deployers as they reach a cluster. One that other targets build stands once for each form that they give it,
 * as an overlay may change its path, and a parent may add patches and variables to all of its children.
 */
export function builtDeployers(
  written: readonly Manifest[],
  outputs: ReadonlyMap<Target, ParsedFile>,
  { layout }: Inventory,
): Manifest[] {
  const kinds = new Set(written.map(({ kind }) => kind));
  const built = [...outputs].flatMap(([target, output]) => {
    const sourcesOf = createTracer(target, output, layout);
    const { deployer, variables } = target;
    return output.documents.flatMap(({ content }, index) => {
      const kind = stringAt(content.value, ['kind']) ?? '';
      const [source] = kinds.has(kind) ? sourcesOf(index) : [];
      const id = source && idOf(source.file, kind, stringAt(source.value, ['metadata', 'name']));
      // Flux's own Kustomization deploys itself.
      if (!id || (deployer && id === idOf(deployer.file, deployer.kind, deployer.name))) return [];
      const value = builtValueOf(content) ?? {};
      return [
        { id, via: target.name, object: variables ? mapAt(withVariables(value, variables, [], true), []) : value },
      ];
    });
  });
  const byId = groupBy(built, ({ id }) => [id]);
  return written.flatMap((manifest) => {
    const forms = byId.get(idOf(manifest.file, manifest.kind, manifest.name)) ?? [];
    const distinct = forms.filter(
      (form, i) => forms.findIndex(({ object }) => equal(object.spec, form.object.spec)) === i,
    );
    if (distinct.length === 0) return [manifest];
    return distinct.map(({ object, via }) => ({
      ...manifest,
      object,
      namespace: identify(object)?.namespace,
      ...(distinct.length > 1 && { via }),
    }));
  });
}

/** Deployers that patch each other could otherwise be built without end. */
export const MOST_ROUNDS = 8;

/** A parent is a target that builds deployers. */
export function parentsAmong(targets: readonly Target[], written: readonly Manifest[]): Target[] {
  const holders = new Set(written.map(({ file }) => file));
  return targets.filter(({ type, files }) => type === 'kustomization' && files.some((name) => holders.has(name)));
}
