import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median, printTable, round, verdict } from './figures.mjs';
import { times } from './workloads.mjs';

const command = fileURLToPath(new URL('../dist/formwork.js', import.meta.url));
const lines = (count, line) => `${times(count, line).join('\n')}\n`;
const configMap = (keys) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n${lines(keys, (i) => `  key-${i}: ${'v'.repeat(34)}`)}`;
const item = () => `- ${configMap(55).trimEnd().replaceAll('\n', '\n  ')}\n`;

/** Each is near the largest size allowed, or past it, with its fault at the very end. */
const CASES = {
  'File size': ['too-large', () => configMap(700_000)],
  Documents: ['too-many-documents', () => `${configMap(60)}---\n`.repeat(10_001)],
  'List items': ['too-many-documents', () => `apiVersion: v1\nkind: List\nitems:\n${item().repeat(10_001)}`],
  Nesting: ['too-deep', () => configMap(640_000) + lines(201, (i) => `${' '.repeat(i)}a:`)],
  Aliases: [
    'alias-expansion',
    () => `${configMap(640_000)}a0: &a0 x\n${lines(30, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`)}`,
  ],
  'Keys and values': ['too-large', () => `${configMap(0)}a:\n${'- abc\n'.repeat(5_000_000)}`],
};

export function timeRefusals({ rounds, scratch }) {
  const file = join(scratch, 'past-a-limit.yaml');
  const rows = {};
  for (const [name, [code, make]] of Object.entries(CASES)) {
    writeFileSync(file, make());
    const refuse = () => {
      const start = performance.now();
      const { stdout, stderr } = spawnSync(process.execPath, ['--max-old-space-size=1024', command, 'validate', file]);
      if (!stdout.includes(`[${code}]`)) throw new Error(`${name} was not refused as ${code}: ${stdout}${stderr}`);
      return (performance.now() - start) / 1000;
    };
    const seconds = median(times(rounds, refuse));
    rows[name] = { seconds: round(seconds), target: verdict(seconds <= 2) };
  }
  printTable('Refusal past a limit, whole process, under a 1 GiB heap', rows);
}
