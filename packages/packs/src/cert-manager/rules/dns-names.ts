import type { Edit, Path } from '@formwork/document';
import type { ObjectRule, QuickFix } from '@formwork/schemas';
import { rulesFor } from '../../kit/define-rule.ts';
import { isIpAddress } from '../addresses.ts';
import { CERTIFICATE, ISSUERS } from '../kinds.ts';
import { SOLVER } from './solver.ts';

/** Flux, Helm and others fill these in before cert-manager sees the name. */
const VARIABLE = /\$[{(]|\{\{/;
const HOST_OF_ADDRESS = /^(?:[a-z][a-z\d+.-]*:\/\/)?([^/:?#@]+)(?::\d*)?(?:[/?#].*)?$/i;

function replacement(path: Path, names: readonly string[]): QuickFix {
  const edits = names.map((value, index): Edit => {
    return { op: index === 0 ? 'set' : 'insert', path: [...path.slice(0, -1), Number(path.at(-1)) + index], value };
  });
  return { title: names.length > 1 ? `Split into ${names.length} names` : `Change to ${names[0]}`, edits };
}

function problemWith(name: string, parts: readonly string[]): string {
  if (parts.length > 1) return 'This is taken as one name. Give each name an item of its own.';
  if (parts[0] !== name)
    return 'A space, comma or semicolon becomes part of the name, so no host will match it. Remove it.';
  return 'Write the host name alone, with no scheme, user, port or path.';
}

export const dnsNameRule: ObjectRule = rulesFor('cert-manager', [CERTIFICATE, ...ISSUERS]).warning(
  'dns-name',
  'Each of `dnsNames` and `dnsZones` is one bare name, not a list or a URL.',
  ['spec.dnsNames.*', `${SOLVER}.selector.dnsNames.*`, `${SOLVER}.selector.dnsZones.*`],
  ({ path, value }, report) => {
    if (typeof value !== 'string' || !/[\s,;/:?#@]/.test(value) || VARIABLE.test(value) || isIpAddress(value)) return;
    const parts = value.split(/[\s,;]+/).filter(Boolean);
    const hosts = parts.flatMap((part) => HOST_OF_ADDRESS.exec(part)?.[1] ?? []);
    const fixable = hosts.length > 0 && hosts.length === parts.length && typeof path.at(-1) === 'number';
    report(path, problemWith(value, parts), fixable ? replacement(path, hosts) : undefined);
  },
);
