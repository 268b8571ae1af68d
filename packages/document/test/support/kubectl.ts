import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromJson, parseFile } from '../../src/index.ts';

/** For each body of a manifest, what we read and what kubectl reads, with no cluster; undefined for a refusal. */
export function readWithBoth(bodies) {
  const texts = bodies.map((body, i) => `apiVersion: a.io/v1\nkind: Widget\nmetadata: {name: w${i}}\n${body}`);
  const folder = mkdtempSync(join(tmpdir(), 'formwork-kubectl-'));
  for (const [i, text] of texts.entries()) writeFileSync(join(folder, `${i}.yaml`), text);
  const kubectl = join(process.env.KUBEBUILDER_ASSETS ?? '', 'kubectl');
  const args = ['--kubeconfig', devNull, 'label', '--local', '-f', folder, 'unset-', '-o', 'json'];
  const { stdout, error } = spawnSync(kubectl, args, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  rmSync(folder, { recursive: true });
  if (error) throw error;
  const objects = stdout
    .split(/(?<=^\})\n/m)
    .filter(Boolean)
    .map(fromJson);
  const theirs = new Map(objects.map((object) => [object.metadata.name, object]));
  const bare = (object) => object && { ...object, metadata: undefined };
  return texts.map((text, i) => {
    const { value, problems } = parseFile(text).documents[0].content;
    return { body: bodies[i], ours: bare(value), theirs: bare(theirs.get(`w${i}`)), problem: problems[0] };
  });
}
