import { packs } from '@formwork/packs';
import { rules } from '@formwork/packs/rules';
import { createRepository } from '@formwork/repository/check';
import { createValidator } from '@formwork/schemas/validation';
import { buildTarget } from '../../src/builds/build-target.ts';
import { loadSettings } from '../../src/settings/load-settings.ts';
import { openDiskPaths, readCheckedFiles } from '../../src/validate/check-paths.ts';
import { folderWith } from '../support/folder.ts';

const validator = createValidator({ packs, rules });

export const deployment = (name = 'web', more = '') => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: web:1
${more}`;

export const configMap = (name: string, data = '{}') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata: ${data}\n`;
export const patch = (spec: string) => `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\nspec:\n${spec}`;
export const BASE = { 'base/kustomization.yaml': 'resources: [web.yaml]\n', 'base/web.yaml': deployment() };

/** Opens a folder with these files, or one below it, as the commands do. */
export async function open(texts: Record<string, string>, below = '', prepare?: (folder: string) => void) {
  const folder = folderWith(texts);
  prepare?.(folder);
  const paths = [`${folder}/${below}`];
  const opened = await openDiskPaths(paths);
  const config = await loadSettings(undefined, opened.base, async () => ({ packs, rules }));
  const files = await readCheckedFiles(paths, opened, config);
  const builder = (recipe, unsaved) => buildTarget({ opened, packs }, recipe, unsaved);
  const repository = createRepository({ validator, builder, settings: config.settings, base: opened.base });

  async function check(now = files) {
    repository.update(now);
    const built = [];
    for (let id = await repository.buildNext(); id !== undefined; id = await repository.buildNext()) built.push(id);
    const { documents, targets } = await repository.check({});
    const findings = documents.flatMap(({ file, findings }) => findings.map((finding) => ({ ...finding, file })));
    const shown = findings.filter(({ severity, code }) => severity !== 'info' && code !== 'unchecked');
    const lines = shown.map(({ file, line, severity, code }) => `${file}:${line} ${severity} ${code}`);
    return { built, documents, targets, findings, lines };
  }

  return { folder, files, repository, check };
}

export const check = async (...args: Parameters<typeof open>) => (await open(...args)).check();
