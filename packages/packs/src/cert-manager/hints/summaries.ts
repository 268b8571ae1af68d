import { listAt, mapAt, stringAt, stringsAt, type Value, valueAt } from '@formwork/document';
import { type Choice, someOf } from '@formwork/schemas';
import { summaryOf } from '../../kit/hints.ts';
import { challengeType, chosen, dnsProvider, http01Route } from './choices.ts';

export function chosenLabel(choice: Choice, value: Value | undefined): string {
  return chosen(choice, value)
    .map(({ label }) => label)
    .join(' and ');
}

/** A summary made of the strings in these fields. */
export function fieldsSummary(...fields: readonly string[]): (value: Value) => string {
  return (value) => summaryOf(...fields.map((field) => stringAt(value, [field])));
}

export function selectorSummary(selector: Value | undefined): string {
  const labels = Object.entries(mapAt(selector, ['matchLabels'])).map(([key, value]) =>
    typeof value === 'string' ? `${key}=${value}` : key,
  );
  return someOf([...stringsAt(selector, ['dnsNames']), ...stringsAt(selector, ['dnsZones']), ...labels]) || 'any name';
}

export function http01Summary(http01: Value | undefined): string {
  const ingress = ['ingressClassName', 'class', 'name'].map((field) => stringAt(http01, ['ingress', field]));
  const gateways = listAt(http01, ['gatewayHTTPRoute', 'parentRefs']).map((parent) => stringAt(parent, ['name']));
  const names = [...ingress, ...gateways].filter((name): name is string => Boolean(name));
  return `${chosenLabel(http01Route, http01)} ${someOf(names)}`.trim();
}

/** Such as `DNS-01 · Cloudflare`. */
export function methodSummary(solver: Value | undefined): string {
  return summaryOf(
    chosenLabel(challengeType, solver) || 'No challenge type',
    http01Summary(valueAt(solver, ['http01'])),
    chosenLabel(dnsProvider, valueAt(solver, ['dns01'])),
  );
}

export function solverSummary(solver: Value): string {
  return summaryOf(methodSummary(solver), selectorSummary(valueAt(solver, ['selector'])));
}
