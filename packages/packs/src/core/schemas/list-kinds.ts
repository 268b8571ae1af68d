/// <reference path="./kubernetes-help.d.ts" />
import { kindDescriptions } from 'virtual:kubernetes-help';
import { firstSentence, type KindSummary } from '@formwork/schemas';
import kinds from './kinds.json';

export function kindSummaryOf({ type, statusSubresource, ...names }: (typeof kinds)[number]): KindSummary {
  return { ...names, source: 'built-in', origin: 'core', about: firstSentence(kindDescriptions[type]) };
}

export const summaries: readonly KindSummary[] = kinds.map(kindSummaryOf);
