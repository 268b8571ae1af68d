import { mapAt, type Path } from '@formwork/document';
import type { QuickFix } from '../../model/finding.ts';
import { type GroupKind, groupKindId } from '../../model/kind.ts';
import type { Resource } from '../../model/resource.ts';
import { createSlipFinder, stemOf } from '../../references/find-slips.ts';
import { generatedResources } from '../../references/generated-resources.ts';
import type { Reference } from '../../references/references-of.ts';
import { type ReferenceScope, resolveReferences } from '../../references/resolve-references.ts';
import { quote } from '../../wording.ts';

export interface NearMiss {
  readonly message: string;
  readonly quickFix: QuickFix;
}

/** Annotations by which controllers copy an object into other namespaces. */
const COPIED = /^(reflector|replicator|kubed)\./;

const MOST_NAMESAKES = 20;

interface Names {
  readonly slipsOf: (typed: string) => string[];
  readonly holders: ReadonlyMap<string, readonly Resource[]>;
  /** By the stem of their name and, for a generated one, by the name of the object that asks for it. */
  readonly namesakes: ReadonlyMap<string, readonly Resource[]>;
}

/** Looks for the object that a reference was meant for. Its indexes are made when first needed. */
export function createNearMissFinder(scope: ReferenceScope): (reference: Reference) => NearMiss | undefined {
  const { workspace, packs } = scope;
  const generated = generatedResources(workspace, packs);
  const find = (kind: GroupKind, name: string, namespace?: string): Resource | undefined =>
    workspace.find(kind, name, namespace) ?? generated.find(kind, name, namespace);

  const namesByKind = new Map<string, Names>();
  function namesOf(kind: GroupKind): Names {
    const id = groupKindId(kind);
    const known = namesByKind.get(id);
    if (known) return known;
    const [holders, namesakes] = [new Map<string, Resource[]>(), new Map<string, Resource[]>()];
    for (const resource of [...workspace.ofKind(kind), ...generated.ofKind(kind)]) {
      const { name = '' } = resource;
      if (!holders.get(name)?.push(resource)) holders.set(name, [resource]);
      for (const stem of new Set([name, resource.generated?.by.name ?? name].map(stemOf)))
        if (!namesakes.get(stem)?.push(resource)) namesakes.set(stem, [resource]);
    }
    const names = { holders, namesakes, slipsOf: createSlipFinder(holders.keys()) };
    namesByKind.set(id, names);
    return names;
  }

  let used: Set<string | undefined> | undefined;
  function isUsed({ id }: Resource): boolean {
    used ??= new Set(
      workspace.all
        .flatMap((resource) => resolveReferences(resource, scope))
        .map(({ target, found }) => (target.written ? undefined : found?.id)),
    );
    return used.has(id);
  }

  const sizes = new Map<string | undefined, number>();
  for (const { namespace } of workspace.all) sizes.set(namespace, (sizes.get(namespace) ?? 0) + 1);
  const sizeOf = (namespace: string): number => sizes.get(namespace) ?? 0;

  function ofOtherKind({ name, target }: Reference): NearMiss | undefined {
    const other = target.otherKinds?.find((kind) => {
      const found = find(kind, name, target.namespace);
      return found && !(kind.ifUnused && isUsed(found));
    });
    if (!other) return undefined;
    const held = other.kind === target.kind ? `it in the group ${other.group}` : `${other.kind} ${quote(name)}`;
    return {
      message: `This asks for ${target.kind} ${quote(name)}, but these files hold ${held}.`,
      quickFix: { title: `Use ${other.kind} ${name}`, edits: other.edits },
    };
  }

  function misspelt({ path, name, target }: Reference): NearMiss | undefined {
    const [meant, rival] = namesOf(target)
      .slipsOf(name)
      .filter((each) => find(target, each, target.namespace));
    if (meant === undefined || rival !== undefined) return undefined;
    return {
      message: `${target.kind} ${quote(name)} is not in these files. Did you mean ${quote(meant)}?`,
      quickFix: { title: `Use ${meant}`, edits: [{ op: 'set', path, value: meant }] },
    };
  }

  /** Such names often differ on purpose, so the other object must serve nothing. */
  function namesake({ path, name, target, inferred }: Reference): NearMiss | undefined {
    const all = inferred ? [] : (namesOf(target).namesakes.get(stemOf(name)) ?? []);
    const [meant, rival] = all
      .slice(0, MOST_NAMESAKES)
      .filter((each) => find(target, each.name ?? '', target.namespace)?.id === each.id);
    if (!meant?.name || rival || isUsed(meant)) return undefined;
    const maker = meant.generated?.by;
    const advice =
      maker?.name === name
        ? `${maker.kind} ${quote(name)} writes ${quote(meant.name)}.`
        : `Did you mean ${quote(meant.name)}?`;
    return {
      message: `${target.kind} ${quote(name)} is not in these files. ${advice}`,
      quickFix: { title: `Use ${meant.name}`, edits: [{ op: 'set', path, value: meant.name }] },
    };
  }

  function inOtherNamespace({ path, name, target, inferred }: Reference): NearMiss | undefined {
    const [other, rival] = namesOf(target).holders.get(name) ?? [];
    if (!other?.namespace || rival || !target.namespace) return undefined;
    const message = `This looks for ${target.kind} ${quote(name)} in namespace ${quote(target.namespace)}, but it is in ${quote(other.namespace)}.`;
    if (target.namespaceField)
      return { message, quickFix: setting([...path.slice(0, -1), target.namespaceField], other.namespace) };
    // Namespaces often hold objects of one name, so only one that serves nothing where it stands is misplaced.
    const source = other.generated?.by ?? other;
    const isCopied = [
      mapAt(source.object, ['metadata', 'annotations']),
      mapAt(source.object, ['spec', 'secretTemplate', 'annotations']),
    ]
      .flatMap((annotations) => Object.keys(annotations))
      .some((key) => COPIED.test(key));
    if (inferred || isCopied || source.generated || isUsed(other)) return undefined;
    // The one that stands alone in its namespace is the one that strayed.
    const hasStrayed = sizeOf(target.namespace) === 1 && sizeOf(other.namespace) > 1;
    const quickFix = hasStrayed
      ? { ...setting(['metadata', 'namespace'], other.namespace), title: `Move this to ${other.namespace}` }
      : {
          ...setting(['metadata', 'namespace'], target.namespace),
          title: `Move ${source.kind} ${source.name} to ${target.namespace}`,
          resourceId: source.id,
        };
    return { message: `${message} This reference cannot leave its namespace.`, quickFix };
  }

  return (reference) =>
    ofOtherKind(reference) ?? misspelt(reference) ?? inOtherNamespace(reference) ?? namesake(reference);
}

function setting(path: Path, value: string): QuickFix {
  return { title: `Set ${path.at(-1)} to ${value}`, edits: [{ op: 'set', path, value }] };
}
