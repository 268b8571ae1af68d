import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAll } from 'js-yaml';

/** The CRDs of the named kinds that a folder holds, by kind. */
export function readCrds(folder, kinds) {
  const texts = readdirSync(folder, { recursive: true })
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  return Object.fromEntries(
    kinds.map((kind) => {
      const candidates = texts.filter((text) => new RegExp(`^    kind: ${kind}$`, 'm').test(text));
      const crd = candidates.flatMap((text) => loadAll(text)).find((object) => object?.spec?.names?.kind === kind);
      if (!crd) throw new Error(`${folder} holds no CRD of the kind ${kind}.`);
      return [kind, crd];
    }),
  );
}
