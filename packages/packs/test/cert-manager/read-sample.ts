import { readFileSync } from 'node:fs';

const samples = readFileSync(new URL('samples.pem', import.meta.url), 'utf8').split('\n# ');

/** One of samples.pem, as text. */
export const pem = (name) => samples.find((sample) => sample.startsWith(`${name}\n`)).slice(name.length + 1);
