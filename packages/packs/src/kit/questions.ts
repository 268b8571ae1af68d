import { isDns1123Subdomain, type Question } from '@formwork/schemas';

export function wholeNumber(least: number, most: number): NonNullable<Question['check']> {
  return (text) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
      ? undefined
      : `Give a whole number from ${least} to ${most}.`;
}

export function checkObjectName(text: string): string | undefined {
  return isDns1123Subdomain(text) ? undefined : 'A name has lower-case letters, digits, "-" and ".".';
}

export function checkHost(text: string): string | undefined {
  if (/[/:]/.test(text)) return 'Give the name alone, without https://, a port or a path.';
  if (/^[\d.]+$/.test(text)) return 'Give a DNS name, not an IP address.';
  const isName = isDns1123Subdomain(text) && text.split('.').every((label) => label.length <= 63);
  return isName ? undefined : 'A host has lower-case letters, digits, "-" and ".", as in shop.example.com.';
}

export const hostQuestion: Question = {
  id: 'host',
  label: 'Host',
  help: 'A DNS name that points at the cluster.',
  example: 'shop.example.com',
  check: checkHost,
};

export const ingressClassQuestion: Question = {
  id: 'className',
  label: 'Ingress class',
  help: "Left empty, the cluster's default class serves it.",
  optional: true,
  check: checkObjectName,
};
