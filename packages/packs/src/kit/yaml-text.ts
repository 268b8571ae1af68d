import { toYaml } from '@formwork/document';

/** A user's text as one YAML string on one line, whatever it holds. Never put one into a comment. */
export function text(value = ''): string {
  return toYaml(value).trimEnd();
}
