import type { Path } from '@formwork/document';
import type { Phrase } from '@formwork/schemas';

/** A phrase that leads to a field of the explained object. */
export function at(path: Path, text: string, look?: Pick<Phrase, 'tone' | 'code'>): Phrase {
  return { text, link: { path }, ...look };
}

/** Such as `2031-04-05 06:07 UTC`. */
export function describeTime(milliseconds: number): string {
  return `${new Date(milliseconds).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
