import { isMap, stringAt, valueAt } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { isDns1035Label, isDns1123Subdomain } from '@formwork/schemas';
import { stringsAt } from '../../kit/hints.ts';
import { change } from '../../kit/quick-fixes.ts';
import { isSet, numberAt, walkStrings } from '../../kit/walk.ts';
import { LABEL_FORM, mrdRule } from './mrd-rule.ts';

const CONVERSION = ['spec', 'conversion'];
const WEBHOOK = [...CONVERSION, 'webhook'];
const CLIENT = [...WEBHOOK, 'clientConfig'];

/** The message never quotes the URL, which may hold a password. */
function urlProblem(url: string): string | undefined {
  const [, authority = '', rest = ''] = /^https:\/\/([^/?#]+)(.*)$/is.exec(url) ?? [];
  if (!authority || !URL.canParse(url)) return 'Write the address as https://host/path.';
  if (authority.includes('@')) return 'Take the user name and password out of the address.';
  return /^[^?#]*\??#?$/.test(rest) ? undefined : 'Take the query and the fragment out of the address.';
}

function isServicePath(path: string): boolean {
  if (path === '' || path === '/') return true;
  return path.startsWith('/') && path.slice(1).replace(/\/$/, '').split('/').every(isDns1123Subdomain);
}

export const mrdSpecRules: readonly ObjectRule[] = [
  mrdRule('name', 'The name is `<names.plural>.<group>`.', ({ resource, report }) => {
    const plural = stringAt(resource.object, ['spec', 'names', 'plural']);
    const group = stringAt(resource.object, ['spec', 'group']);
    const name = `${plural}.${group}`;
    if (!plural || !group || resource.name === name) return;
    const path = ['metadata', 'name'];
    report(path, `The name must be the plural and the group: ${name}.`, change(path, name));
  }),

  mrdRule('group', '`group` is a domain with a dot, outside `k8s.io` and `kubernetes.io`.', ({ resource, report }) => {
    for (const { path, value } of walkStrings(resource.object, 'spec.group')) {
      if (!isDns1123Subdomain(value) || !value.includes('.')) {
        report(path, 'Write the group as a lower-case domain with a dot, such as storage.example.com.');
      } else if (/(^|\.)(k8s|kubernetes)\.io$/.test(value)) {
        report(path, 'This domain is reserved for Kubernetes itself. Use one of your own.');
      }
    }
  }),

  mrdRule('names', 'Each of `names` is a DNS-1035 label, and `kind` and `listKind` differ.', ({ resource, report }) => {
    for (const field of ['plural', 'singular', 'shortNames.*', 'categories.*', 'kind', 'listKind']) {
      const isKind = field === 'kind' || field === 'listKind';
      const isOptional = field === 'singular' || field === 'listKind';
      for (const { path, value } of walkStrings(resource.object, `spec.names.${field}`)) {
        if ((isOptional && value === '') || isDns1035Label(isKind ? value.toLowerCase() : value)) continue;
        report(path, `Use only ${isKind ? LABEL_FORM.replace('lower-case ', '') : LABEL_FORM}.`);
      }
    }
    const kind = stringAt(resource.object, ['spec', 'names', 'kind']) ?? '';
    const listKind = stringAt(resource.object, ['spec', 'names', 'listKind']);
    if (listKind && listKind === kind) {
      report(['spec', 'names', 'listKind'], `The list's kind must differ from the kind. Use ${kind}List.`);
    } else if (!listKind && kind.length <= 63 && `${kind}List`.length > 63) {
      report(['spec', 'names', 'kind'], 'With List added, this is over 63 characters. Shorten it, or set listKind.');
    }
  }),

  mrdRule('preserve-unknown', '`preserveUnknownFields` is not true.', ({ resource, report }) => {
    const path = ['spec', 'preserveUnknownFields'];
    if (valueAt(resource.object, path) !== true) return;
    report(path, 'Remove this. To keep unknown fields, set x-kubernetes-preserve-unknown-fields in the schema.');
  }),

  mrdRule(
    'conversion',
    '`conversion` is `None` with no webhook, or `Webhook` with an address and a review version of `v1` or `v1beta1`.',
    ({ resource: { object }, report }) => {
      const strategy = stringAt(object, [...CONVERSION, 'strategy']);
      const hasWebhook = isMap(valueAt(object, WEBHOOK));
      if (strategy === undefined) return;
      if (strategy === 'None') {
        if (hasWebhook) report(WEBHOOK, 'Remove the webhook, or set the strategy to Webhook.');
      } else if (strategy !== 'Webhook') {
        report([...CONVERSION, 'strategy'], 'Write the strategy as None or Webhook.');
      } else if (!hasWebhook) {
        report(WEBHOOK, 'Add the webhook that converts, or set the strategy to None.');
      } else {
        if (!isSet(valueAt(object, CLIENT))) report(CLIENT, "Add clientConfig, with the webhook's Service or URL.");
        const path = [...WEBHOOK, 'conversionReviewVersions'];
        const versions = stringsAt(object, path);
        if (!versions.includes('v1') && !versions.includes('v1beta1')) {
          report(path, 'List v1 or v1beta1: the API server speaks no other review version.');
        } else if (new Set(versions).size < versions.length || !versions.every(isDns1035Label)) {
          report(path, `List each version once, using only ${LABEL_FORM}.`);
        }
      }
    },
  ),

  // The picker's own rule, in the hints, reports a client with both or neither.
  mrdRule(
    'webhook-client',
    'A webhook has exactly one of `url` (https, with no user, query or fragment) and `service` (port 1 to 65535).',
    ({ resource: { object }, report }) => {
      const url = stringAt(object, [...CLIENT, 'url']);
      const problem = url !== undefined && urlProblem(url);
      if (problem) report([...CLIENT, 'url'], problem);

      const at = (field: string): string[] => [...CLIENT, 'service', field];
      const port = numberAt(object, at('port')) ?? 443;
      if (port < 1 || port > 65535) report(at('port'), 'Use a port from 1 to 65535.');
      for (const field of ['name', 'namespace']) {
        if (stringAt(object, at(field)) === '') report(at(field), `Give the Service's ${field}.`);
      }
      if (!isServicePath(stringAt(object, at('path')) ?? '')) {
        report(at('path'), 'Start the path with a slash, and use only lower-case letters, digits, dots and hyphens.');
      }
    },
  ),
];
