import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { median, percentile, printTable, round, verdict } from '../figures.mjs';
import { loadSource } from '../load-source.mjs';
import { certificates, configMap, deployment, issuer, prometheus, smallCrd, stack, times } from '../workloads.mjs';
import { driveBareInput, driveFormwork, driveRjsf, gzippedKb } from './drive.mjs';

const { startFormwork } = await loadSource('e2e/support/formwork.ts');
const { nativeSchema } = await loadSource('packages/schemas/src/catalog/read-open-api.ts');

function schemaOf(kind, crds) {
  if (crds[kind]) return crds[kind].spec.versions.find(({ name }) => name === 'v1').schema.openAPIV3Schema;
  const types = readFileSync(new URL('../../packages/packs/src/core/schemas/types.json', import.meta.url), 'utf8');
  return nativeSchema(JSON.parse(types), `AppsV1.${kind}`);
}

async function servePeers(scratch) {
  const root = fileURLToPath(new URL('../peers', import.meta.url));
  const input = ['bare.html', 'rjsf.html'].map((name) => join(root, name));
  const config = { root, logLevel: 'error', build: { outDir: join(scratch, 'peers'), rolldownOptions: { input } } };
  await build(config);
  return preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
}

/** Keystrokes of all rounds are pooled; what happens once a page is the median of the rounds. */
async function repeat(rounds, drive) {
  const results = [];
  for (let i = 0; i < rounds; i++) results.push(await drive());
  const p95 = (name) =>
    round(
      percentile(
        results.flatMap((result) => result[name] ?? []),
        0.95,
      ),
    );
  const middle = (name) => round(median(results.map((result) => result[name])));
  const { scripts } = results[0];
  return {
    paint: p95('paint'),
    yaml: p95('yaml'),
    findings: p95('findings'),
    firstKey: round(median(results.map((result) => result.paint[0]))),
    firstForm: middle('firstForm'),
    opening: middle('opening'),
    heap: middle('heap'),
    scripts,
  };
}

async function withFormwork(scratch, crds, work) {
  const file = join(scratch, 'crds.json');
  writeFileSync(file, JSON.stringify({ apiVersion: 'v1', kind: 'List', items: crds }));
  const formwork = await startFormwork(['--crds', file]);
  try {
    return await work(formwork.url);
  } finally {
    await formwork.stop();
  }
}

export async function comparePages({ browser, crds, rounds, scratch }) {
  const peers = await servePeers(scratch);
  const [peerUrl] = peers.resolvedUrls.local;
  const [keystrokes, firstForms, following, scripts] = [{}, {}, {}, {}];
  const bare = await repeat(rounds, () => driveBareInput(browser, `${peerUrl}bare.html`));
  await withFormwork(scratch, Object.values(crds), async (url) => {
    for (const workload of [certificates(1), issuer(10), stack(), deployment(), prometheus()]) {
      const { kind } = workload.objects[0];
      // The peer is spared status, which no form shows, and given a name to edit, which CRDs leave out.
      const metadata = { type: 'object', properties: { name: { type: 'string' } } };
      const schema = { type: 'object', properties: { metadata, spec: schemaOf(kind, crds).properties.spec } };
      const rjsf = await repeat(rounds, () => driveRjsf(browser, `${peerUrl}rjsf.html`, workload, schema));
      const ours = await repeat(rounds, () => driveFormwork(browser, url, workload));
      const limit = round(2.5 * bare.paint);
      keystrokes[kind] = {
        Formwork: ours.paint,
        'its first key': ours.firstKey,
        RJSF: rjsf.paint,
        'bare input': bare.paint,
        ...(kind !== 'Certificate' && { limit, target: verdict(ours.paint <= limit) }),
      };
      firstForms[kind] = {
        Formwork: ours.firstForm,
        RJSF: rjsf.firstForm,
        limit: round(rjsf.firstForm / 3),
        target: verdict(ours.firstForm <= rjsf.firstForm / 3),
      };
      following[kind] = {
        YAML: ours.yaml,
        findings: ours.findings,
        target: verdict(ours.yaml <= 40 && ours.findings <= 150),
      };
      const kb = round(await gzippedKb(ours.scripts));
      scripts[kind] = { Formwork: kb, target: verdict(kb <= 300) };
    }
  });
  await peers.close();
  printTable('Keystroke to paint, p95, ms', keystrokes);
  printTable('Schema in hand to first form, ms', firstForms);
  const isAsQuick = firstForms.Deployment.Formwork <= firstForms.Stack.Formwork;
  console.log(`A first Deployment form, with loading its schema, is as quick as a Stack's: ${verdict(isAsQuick)}`);
  printTable('Keystroke to updated YAML (limit 40) and to findings (limit 150), p95, ms', following);
  printTable('Script before the first form (limit 300), kB gzipped', scripts);
}

export async function measureScale({ browser, rounds, scratch }) {
  const cases = {
    '10 and 100 solvers': (factor) => [issuer(10 * factor), 1],
    '500 and 5,000 map entries': (factor) => [configMap(500 * factor), 1],
    '50 and 500 documents': (factor) => [certificates(50 * factor), 1],
    '100 and 1,000 CRDs': (factor) => [certificates(1), 100 * factor],
  };
  const rows = {};
  for (const [name, make] of Object.entries(cases)) {
    const measure = ([workload, crdCount]) =>
      withFormwork(scratch, times(crdCount, smallCrd), (url) =>
        repeat(rounds, () => driveFormwork(browser, url, workload)),
      );
    const [usual, tenfold] = [await measure(make(1)), await measure(make(10))];
    const both = (figure) => `${usual[figure]}, ${tenfold[figure]}`;
    const isMet =
      tenfold.paint <= 2 * usual.paint && tenfold.opening <= 10 * usual.opening && tenfold.heap <= 10 * usual.heap;
    rows[name] = {
      'keystroke p95, ms': both('paint'),
      'findings p95, ms': both('findings'),
      'opening, ms': both('opening'),
      'page heap, MB': both('heap'),
      target: verdict(isMet),
    };
  }
  printTable('The usual size, and ten times that', rows);
}

export function launchBrowser() {
  return chromium.launch({ executablePath: process.env.FORMWORK_CHROMIUM });
}
