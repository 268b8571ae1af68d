import type { Finding } from '../../model/finding.ts';
import type { KindDefinition } from '../../model/kind.ts';
import type { ServerChecks } from '../../model/server-checks.ts';

/** A release newer than the built-in schemas may have fields that they lack, and other feature gates on. */
export function forRelease(
  findings: Finding[],
  definition: KindDefinition | undefined,
  { server, release }: { readonly server: ServerChecks | undefined; readonly release: number | undefined },
): Finding[] {
  if (!server || release === undefined || release <= server.release) return findings;
  const mayBeOutdated = definition?.native && definition.source === 'built-in';
  const note = `The built-in schemas are those of Kubernetes 1.${server.release}, so it may be new in 1.${release}.`;
  return findings.flatMap((finding): Finding | [] => {
    if (finding.code === 'feature-gate') return [];
    if (finding.code !== 'unknown-field' || !mayBeOutdated) return finding;
    const { quickFix, ...uncertain } = finding;
    return { ...uncertain, severity: 'warning', message: `${finding.message.replace(/ Remove it.*$/, '')} ${note}` };
  });
}
