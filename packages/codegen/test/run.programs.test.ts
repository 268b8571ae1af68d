import { describe, expect, test } from 'vitest';
import { codeOf, objectsIn } from './support/export.ts';
import { RUNNERS, sorted } from './support/run-code.ts';
import { awkwardObjects, nativeObjects, SHOP } from './support/samples.ts';

const SEED = Number(process.env.FORMWORK_SEED ?? 1);

describe.each(Object.keys(RUNNERS))('%s', { timeout: 240_000 }, (language) => {
  test('gives back an app, awkward values and every field of every built-in kind', async () => {
    const typed = language.startsWith('pulumi') ? [true, false] : [];
    const native = await Promise.all(typed.map((everyField) => nativeObjects({ everyField })));
    const text = [SHOP, awkwardObjects(SEED, 120), ...native].join('---\n');
    const code = await codeOf(text, language);
    const made = await RUNNERS[language](code);

    expect(code).not.toContain('CANARY');
    const expected = objectsIn(text.replace('CANARY-one', 'secret dbPassword'));
    expect(sorted(made.map(({ object }) => object))).toEqual(sorted(expected));
    const web = made.find(({ object }) => object.kind === 'Deployment' && object.metadata.name === 'web');
    if (web.dependsOn) expect(web.dependsOn.join(' ')).toMatch(/(?=.*\bshop)(?=.*\bdb)(?=.*\bweb)/);
  });
});
