import { isQualifiedName } from '@formwork/schemas';
import { quantityInMillis, quote } from '@formwork/schemas/server-checks';
import type { Field, Rule } from './field.ts';
import { keys } from './labels.ts';

/** In thousandths, to which the server rounds a resource. Undefined when it is unset or no quantity. */
export function millisOf({ value }: Field): number | undefined {
  if (value === null) return 0;
  return value === undefined || typeof value === 'object' ? undefined : quantityInMillis(String(value));
}

export function exceeds(a: Field, b: Field): boolean {
  return (millisOf(a) ?? Number.NaN) > (millisOf(b) ?? Number.NaN);
}

export function differs(a: Field, b: Field): boolean {
  return exceeds(a, b) || exceeds(b, a);
}

export function shown(quantity: Field): string {
  return quote(quantity.value ?? 0).replaceAll('"', '');
}

function quantity(expected: string, isValid: (millis: number) => boolean): Rule {
  return (field) => {
    const millis = millisOf(field);
    if (!field.isSet || (millis !== undefined && isValid(millis))) return;
    if (millis === undefined) field.refuse('format', `${field.name} must be a quantity, such as 500m, 2 or 256Mi.`);
    else field.refuse('minimum', `${field.name} must be ${expected}.`);
  };
}

export const notNegativeQuantity: Rule = quantity('0 or more', (millis) => millis >= 0);
export const positiveQuantity: Rule = quantity('above 0', (millis) => millis > 0);

export const isHugePages = (name: string): boolean => name.startsWith('hugepages-');

const isKubernetesOwn = (name: string): boolean => !name.includes('/') || name.includes('kubernetes.io/');

/** A resource that a device plugin or an operator adds, such as `nvidia.com/gpu`. */
export function isExtended(name: string): boolean {
  return !isKubernetesOwn(name) && !name.startsWith('requests.') && isQualifiedName(`requests.${name}`);
}

export function mayOvercommit(name: string): boolean {
  return isKubernetesOwn(name) && !isHugePages(name);
}

export const CONTAINER_RESOURCE = 'cpu, memory, ephemeral-storage, hugepages-SIZE or a name such as example.com/gpu';

export function isContainerResource(name: string): boolean {
  if (!isQualifiedName(name)) return false;
  if (name.includes('/')) return isKubernetesOwn(name) || isExtended(name);
  return ['cpu', 'memory', 'ephemeral-storage'].includes(name) || isHugePages(name);
}

export const containerResourceNames: Rule = keys(CONTAINER_RESOURCE, isContainerResource);

export const wholeQuantity: Rule = (field) => {
  if ((millisOf(field) ?? 0) % 1000 > 0)
    field.refuse('format', `${field.name} is a count, so it must be a whole number.`);
};
