import { isDns1035Label, isDns1123Label, isDns1123Subdomain, isLabelValue, isQualifiedName } from '@formwork/schemas';
import { isCidr, isIp } from '@formwork/schemas/server-checks';
import type { Field, Rule } from './field.ts';
import { all, between, notNegative, text } from './rules.ts';

const ENDS = 'with a letter or digit at each end';

export const dnsLabel: Rule = text(`up to 63 lower-case letters, digits or "-", ${ENDS}`, isDns1123Label);

export const serviceName: Rule = text(
  'up to 63 lower-case letters, digits or "-", starting with a letter and ending with a letter or digit',
  isDns1035Label,
);

export const DNS_NAME = `up to 253 lower-case letters, digits, "-" or ".", ${ENDS} and around each dot`;
export const dnsName: Rule = text(DNS_NAME, isDns1123Subdomain);

/** The server lets a name's prefix end in a dash. */
export const dnsPrefix: Rule = text(DNS_NAME, (prefix) => isDns1123Subdomain(prefix.replace(/.-$/s, 'a')));

export const QUALIFIED_NAME = `up to 63 letters, digits, "-", "_" or ".", ${ENDS}, after an optional prefix such as "example.com/"`;
export const qualifiedName: Rule = text(QUALIFIED_NAME, isQualifiedName);

export const labelValue: Rule = text(`empty, or up to 63 letters, digits, "-", "_" or ".", ${ENDS}`, isLabelValue);

export const pathSegment: Rule = text(
  'free of "/" and "%", and neither "." nor ".."',
  (name) => !/[/%]|^\.\.?$/.test(name),
);

export const DATA_KEY = 'up to 253 letters, digits, "-", "_" or ".", and can neither be "." nor start with ".."';
export const isDataKey = (key: string): boolean => /^(?!\.$|\.\.)[\w.-]{1,253}$/.test(key);

export const ipAddress: Rule = text('an IP address, such as 192.0.2.1 or 2001:db8::1', isIp);
export const addressRange: Rule = text('an address range, such as 192.0.2.0/24', isCidr);

export const portNumber: Rule = between(1, 65535);

export const portName: Rule = text(
  `up to 15 lower-case letters, digits or single "-", ${ENDS} and at least one letter`,
  (name) => name.length <= 15 && isDns1123Label(name) && /[a-z]/.test(name) && !name.includes('--'),
);

export const portNumberOrName: Rule = (port) => {
  if (typeof port.value !== 'string') portNumber(port);
  else if (!/^[1-9]\d{0,4}$/.test(port.text)) portName(port);
  else {
    const quickFix = {
      title: 'Remove the quotes',
      edits: [{ op: 'set', path: port.path, value: Number(port.text) }],
    } as const;
    port.refuse('format', `The quotes make ${port.name} a port's name, which needs a letter. Remove them.`, quickFix);
  }
};

export const noBacksteps: Rule = text('a path with no ".." in it', (path) => !path.split('/').includes('..'));

export const relativePath: Rule = all(
  text('a relative path, with no "/" at its start', (path) => !path.startsWith('/')),
  noBacksteps,
);

const PERCENTAGE = /^\d+%$/;

export const countOrPercentage: Rule = (field) => {
  if (typeof field.value !== 'string') notNegative(field);
  else if (!PERCENTAGE.test(field.text)) {
    field.refuse('format', `${field.name} must be a number without quotes, or a percentage such as 25%.`);
  }
};

export const countOrShare: Rule = all(countOrPercentage, (field) => {
  if (PERCENTAGE.test(field.text) && Number.parseInt(field.text, 10) > 100) {
    field.refuse('maximum', `${field.name} must be 100% or less.`);
  }
});

export const isZero = ({ value, text }: Field): boolean => value === 0 || /^0+%$/.test(text);

/** The path of a webhook's Service. */
export function isServicePath(path: string): boolean {
  if (path === '' || path === '/') return true;
  return path.startsWith('/') && path.slice(1).replace(/\/$/, '').split('/').every(isDns1123Subdomain);
}
