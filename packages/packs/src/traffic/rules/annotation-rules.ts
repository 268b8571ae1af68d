import { type Edit, mapAt, type Path, stringAt } from '@formwork/document';
import { type QuickFix, type Resource, sameKind, type WorkspaceRule } from '@formwork/schemas';
import { isSlip, isTemplated } from '@formwork/schemas/references';
import { issuerOf, solversOf } from '../../cert-manager/issuing.ts';
import { GROUP } from '../../cert-manager/kinds.ts';
import { pickSolver, whyNoSolver } from '../../cert-manager/pick-solver.ts';
import { serveHost } from '../../cert-manager/rules/serve-host.ts';
import { appending, change, removal } from '../../kit/quick-fixes.ts';
import { walk } from '../../kit/walk.ts';
import { hostsOf } from '../hosts.ts';
import { GATEWAY, INGRESS } from '../kinds.ts';
import {
  ANNOTATIONS,
  annotatedIssuer,
  annotationOf,
  CLUSTER_ISSUER_KEY,
  GROUP_KEY,
  ISSUER_KEY,
  KIND_KEY,
  type TlsEntry,
  watchedEntries,
} from '../tls/annotations.ts';
import { certificatesBehind, certificatesOf } from '../tls/certificates.ts';

const ISSUER_KEYS = [CLUSTER_ISSUER_KEY, ISSUER_KEY];
const RETIRED_PREFIX = 'certmanager.k8s.io/';

function rule(name: string, summary: string, checkAcross: WorkspaceRule['checkAcross']): WorkspaceRule {
  return { id: `traffic/${name}`, severity: 'warning', kinds: [INGRESS, GATEWAY], summary, checkAcross };
}

function issuerAnnotation({ object }: Resource): Path | undefined {
  const key = ISSUER_KEYS.find((each) => annotationOf(object, each));
  return key === undefined ? undefined : [...ANNOTATIONS, key];
}

const secretNameFor = ({ name = 'web' }: Resource): string => `${name}-tls`;

/** What an entry lacks for cert-manager to make its Certificate. */
function lackOf(
  resource: Resource,
  { path, hosts, secrets }: TlsEntry,
): { words: string; quickFix?: QuickFix } | undefined {
  const isIngress = sameKind(resource, INGRESS);
  if (hosts.length === 0) {
    const value = [...new Set(hostsOf(resource).map((host) => host.value))];
    const edits: Edit[] = [{ op: 'set', path: [...path, 'hosts'], value }];
    return {
      words: isIngress ? 'hosts' : 'a hostname',
      quickFix: value.length > 0 ? { title: 'List the hosts of the rules', edits } : undefined,
    };
  }
  if (secrets.length > 0) return undefined;
  if (isIngress) return { words: 'a secretName', quickFix: change([...path, 'secretName'], secretNameFor(resource)) };
  const edits: Edit[] = [
    { op: 'set', path: [...path, 'tls', 'certificateRefs'], value: [{ name: secretNameFor(resource) }] },
  ];
  return { words: 'certificateRefs', quickFix: { title: `Name the Secret ${secretNameFor(resource)}`, edits } };
}

export const annotationRules: readonly WorkspaceRule[] = [
  rule(
    'issuer-annotation-key',
    'An annotation that names an issuer has a key that cert-manager reads.',
    ({ resource, report }) => {
      if (issuerAnnotation(resource)) return;
      for (const key of ISSUER_KEYS) {
        const path = ['metadata', 'labels', key];
        const value = stringAt(resource.object, path);
        if (!value) continue;
        const edits: Edit[] = [
          { op: 'set', path: [...ANNOTATIONS, key], value },
          { op: 'remove', path },
        ];
        const message = 'cert-manager reads this only as an annotation, so it makes no Certificate.';
        report(path, message, { title: 'Make it an annotation', edits });
      }
      for (const key of Object.keys(mapAt(resource.object, ANNOTATIONS))) {
        const isRetired = key.startsWith(RETIRED_PREFIX);
        const renewed = key.replace(/^cert-?manager(\.k8s)?(\.io)?\//, `${GROUP}/`);
        const meant = ISSUER_KEYS.find((each) => each !== key && (each === renewed || isSlip(renewed, each)));
        if (!meant) continue;
        const path = [...ANNOTATIONS, key];
        const cause = isRetired
          ? 'cert-manager has not read this annotation since 0.11'
          : 'cert-manager reads no annotation of this name';
        report(path, `${cause}, so it makes no Certificate. Use ${meant}.`, {
          title: `Rename to ${meant}`,
          edits: [{ op: 'rename', path, key: meant }],
        });
      }
    },
  ),
  rule(
    'issuer-annotations-clash',
    '`cluster-issuer` stands without `issuer`, `issuer-kind` and `issuer-group`.',
    ({ resource: { object }, report }) => {
      if (annotationOf(object, CLUSTER_ISSUER_KEY) === undefined) return;
      for (const key of [ISSUER_KEY, KIND_KEY, GROUP_KEY].filter((each) => annotationOf(object, each) !== undefined)) {
        const path = [...ANNOTATIONS, key];
        report(
          path,
          `cert-manager makes no Certificate while ${CLUSTER_ISSUER_KEY} is set too. Keep one of them.`,
          removal(path),
        );
      }
    },
  ),
  rule(
    'annotation-without-tls',
    'An object that names an issuer has TLS entries, each with its hosts and its Secret.',
    ({ resource, report }, workspace) => {
      const annotation = issuerAnnotation(resource);
      if (!annotation) return;
      const entries = watchedEntries(resource.object);
      const hosts = [...new Set(hostsOf(resource).map(({ value }) => value))];
      if (entries.length === 0 && !annotationOf(resource.object, `${GROUP}/ignore-tls-listeners`)) {
        const edit = appending(resource.object, ['spec', 'tls'], { hosts, secretName: secretNameFor(resource) });
        const lacked = sameKind(resource, INGRESS) ? 'tls entry' : 'listener that ends TLS';
        const quickFix = hosts.length > 0 ? { title: 'Add TLS for its hosts', edits: [edit] } : removal(annotation);
        report(annotation, `cert-manager makes no Certificate, as there is no ${lacked}.`, quickFix);
      }
      for (const entry of entries) {
        const lack = lackOf(resource, entry);
        if (!lack || certificatesBehind(entry, workspace).length > 0) continue;
        report(
          entry.path,
          `cert-manager makes no Certificate for this, as it lacks ${lack.words}.`,
          lack.quickFix ?? removal(annotation),
        );
      }
    },
  ),
  {
    ...rule(
      'annotation-repeats-secret',
      'No two `tls` entries of an Ingress that names an issuer have one Secret.',
      ({ resource, report }) => {
        if (!annotatedIssuer(resource.object)) return;
        const first = new Map<string, TlsEntry>();
        for (const entry of watchedEntries(resource.object)) {
          const [secret] = entry.secrets;
          const earlier = secret && first.get(secret.name);
          if (secret && !earlier) first.set(secret.name, entry);
          if (!secret || !earlier) continue;
          const value = [...new Set([...earlier.hosts, ...entry.hosts].map((host) => host.value))];
          const edits: Edit[] = [
            { op: 'set', path: [...earlier.path, 'hosts'], value },
            { op: 'remove', path: entry.path },
          ];
          report(
            secret.path,
            'An earlier entry has this Secret too, so cert-manager makes no Certificate for this Ingress.',
            { title: 'Join the two entries', edits },
          );
        }
      },
    ),
    kinds: [INGRESS],
  },
  rule(
    'annotation-no-solver',
    'Each host is served by a solver of the ACME issuer that the annotation names.',
    ({ resource, report }, workspace) => {
      const labels = mapAt(resource.object, ['metadata', 'labels']);
      const made = new Map(certificatesOf(resource).map((certificate) => [certificate.name, certificate]));
      for (const entry of watchedEntries(resource.object)) {
        const certificate = made.get(entry.secrets[0]?.name);
        const issuer = certificate && issuerOf(certificate, workspace);
        if (
          !issuer ||
          solversOf(issuer).length === 0 ||
          certificatesBehind(entry, workspace).some(({ generated }) => !generated)
        )
          continue;
        for (const { path, value } of entry.hosts) {
          const pick = pickSolver(solversOf(issuer), value, labels);
          const selectors = walk(issuer.object, 'spec.acme.solvers.*.selector.*.*');
          if (
            pick.ranked.length > 0 ||
            [value, ...selectors.map((each) => stringAt(each.value, []) ?? '')].some(isTemplated)
          )
            continue;
          report(
            path,
            `No solver of ${issuer.kind} ${issuer.name} serves ${value}. ${whyNoSolver(value, pick)}`,
            serveHost(issuer, value, pick),
          );
        }
      }
    },
  ),
];
