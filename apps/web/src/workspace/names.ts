import { parseFile } from '@formwork/document';
import { identify } from '@formwork/schemas';

/** `a.yaml`, then `a-2.yaml`, `a-3.yaml`. */
export function unusedName(wanted: string, taken: ReadonlySet<string>): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = wanted.replace(/(\.(ya?ml|json))?$/i, `-${number}$1`);
  return name;
}

/** Users' text, made fit for one part of a file's name on any system. */
export function safeNamePart(text: string): string {
  return text
    .replace(/[^\p{L}\p{N}._-]+/gu, '-')
    .replace(/^[.-]+/, '')
    .slice(-120);
}

export function fileNameFor(yaml: string): string {
  const identity = identify(parseFile(yaml).documents[0]?.content.value);
  const stem = [identity?.kind, identity?.name].filter(Boolean).join('-').toLowerCase();
  return `${safeNamePart(stem) || 'untitled'}.yaml`;
}
