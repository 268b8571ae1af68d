import { expect, test } from 'vitest';
import { chooseManifests } from '../src/export/choose-manifests.ts';
import { createFile } from '../src/workspace/file.ts';
import { setFiles } from '../src/workspace/store.ts';

const good = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n';
const kubeconfig = 'apiVersion: v1\nkind: Config\nusers:\n- name: me\n  user: {token: t}\n';

function choose(texts: Record<string, string>) {
  const files = Object.entries(texts).map(([name, text]) => createFile(name, text));
  setFiles(files);
  return chooseManifests(files);
}

test.each([
  ['a misspelt apiVersion', good.replace('apiVersion', 'apiVerison'), 'b.yaml lacks its apiVersion'],
  ['text that shows no object and does not parse', 'a: [\n', 'Fix the YAML of b.yaml'],
  ['text that does not parse', `${good}data: [\n`, 'Fix the YAML of b.yaml'],
])('an export is refused for %s', (_, text, message) => {
  expect(() => choose({ 'a.yaml': good, 'b.yaml': text })).toThrow(message);
});

test('what is no manifest stays out, and is named', () => {
  const { parts, leftOut } = choose({ 'a.yaml': `${good}---\n${kubeconfig}`, 'ci/values.yaml': 'a: [\n' });
  expect(parts.flatMap(({ documents }) => documents.map(({ identity }) => identity?.kind))).toEqual(['ConfigMap']);
  expect(leftOut?.message).toMatch(/^Config in a.yaml: It is a kubeconfig.\nci.values.yaml: /);
  expect(() => choose({ config: kubeconfig })).toThrow('config: It is a kubeconfig.');
});
