import { isMap } from '@formwork/document';
import {
  apiVersionOf,
  type Finding,
  kindId,
  kindKeyOf,
  mayHaveCrd,
  type QuickFix,
  type Resource,
  sameKind,
} from '@formwork/schemas';
import { change } from '../../kit/quick-fixes.ts';
import builtInKinds from '../schemas/kinds.json';
import { LIFECYCLES, type Lifecycle } from './lifecycles.ts';

/** The release that `schemas/` was read from. */
export const BUILT_IN_RELEASE = 34;

const lifecycles = new Map(
  LIFECYCLES.flatMap((life) => life.kinds.map((kind) => [kindId(kindKeyOf(life.apiVersion, kind)), life] as const)),
);

const isServed = ({ since, removed }: Lifecycle, release: number): boolean =>
  since <= release && release < (removed ?? Number.POSITIVE_INFINITY);

function adviseMove(life: Lifecycle, { kind, object }: Resource, release: number): [string, QuickFix?] {
  const { successor, alternative, migration } = life;
  if (!successor) return [`Use ${alternative} instead.`];
  const since = lifecycles.get(kindId(kindKeyOf(successor, kind)))?.since ?? 0;
  if (since > release) return [`Use ${successor} from Kubernetes 1.${since} on.`];
  if (!migration) return [`Use ${successor}, whose fields differ.`];
  const edits = [{ op: 'set', path: ['apiVersion'], value: successor } as const, ...migration(object)];
  return [`Use ${successor}.`, { title: `Migrate to ${successor}`, edits }];
}

const PLACE = { source: 'schema', path: ['apiVersion'] } as const;

function checkLifecycle(life: Lifecycle, resource: Resource, release: number): Finding | undefined {
  const { apiVersion, since, deprecated, removed } = life;
  const subject = `${apiVersion} ${resource.kind}`;
  if (release < since) {
    const older = LIFECYCLES.findLast(
      (other) =>
        other.successor === (life.successor ?? apiVersion) &&
        other.kinds.includes(resource.kind) &&
        isServed(other, release),
    );
    const message = `${subject} came with Kubernetes 1.${since}, so 1.${release} does not have it.${older ? ` Use ${older.apiVersion}.` : ''}`;
    return { ...PLACE, severity: 'error', code: 'version-not-served', message };
  }
  if (deprecated === undefined || release < deprecated) return undefined;
  const [advice, quickFix] = adviseMove(life, resource, release);
  if (!isServed(life, release)) {
    const message = `${subject} was removed in Kubernetes 1.${removed}. ${advice}`;
    return { ...PLACE, severity: 'error', code: 'removed-version', message, ...(quickFix && { quickFix }) };
  }
  const end = removed === undefined ? '' : `, and is removed in 1.${removed}`;
  const message = `${subject} is deprecated since Kubernetes 1.${deprecated}${end}. ${advice}`;
  return { ...PLACE, severity: 'warning', code: 'deprecated-version', message, ...(quickFix && { quickFix }) };
}

/** One of the server's kinds under a version, or one of the server's groups, that never had it. */
function checkNeverServed(resource: Resource, release: number): Finding | undefined {
  if (release > BUILT_IN_RELEASE || resource.version.includes('alpha') || !isMap(resource.object.metadata))
    return undefined;
  const inOwnGroup =
    !mayHaveCrd(resource.group) &&
    [...builtInKinds, { group: 'extensions' }].some(({ group }) => group === resource.group);
  const meant =
    builtInKinds.findLast((kind) => sameKind(kind, resource)) ??
    builtInKinds.findLast(({ kind }) => inOwnGroup && kind === resource.kind);
  if (!meant) return undefined;
  const message = `Kubernetes has no ${resource.kind} at this apiVersion. Use ${apiVersionOf(meant)}.`;
  const quickFix = change(['apiVersion'], apiVersionOf(meant));
  return { ...PLACE, severity: 'error', code: 'version-not-served', message, quickFix };
}

export function checkVersion(resource: Resource, release: number, hasSchema: boolean): Finding | undefined {
  const life = lifecycles.get(kindId(resource));
  if (life) return checkLifecycle(life, resource, release);
  return hasSchema ? undefined : checkNeverServed(resource, release);
}
