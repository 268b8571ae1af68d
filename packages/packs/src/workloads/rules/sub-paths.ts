import { listAt, mapAt, stringAt, type Value, valueAt } from '@formwork/document';
import { type Resource, type ResourceIndex, someOf, type WorkspaceRule } from '@formwork/schemas';
import { isSlip, isTemplated } from '@formwork/schemas/references';
import { CONFIG_MAP, SECRET } from '../../kit/hints.ts';
import { change } from '../../kit/quick-fixes.ts';
import { walkStrings } from '../../kit/walk.ts';
import { WORKLOADS } from '../kinds.ts';
import { podsOf } from '../pods.ts';

/** The files of a volume that a ConfigMap or Secret fills. None where they cannot be told. */
function filesOf(volume: Value | undefined, { namespace }: Resource, workspace: ResourceIndex): string[] {
  const secretName = stringAt(volume, ['secret', 'secretName']);
  const source = valueAt(volume, [secretName ? 'secret' : 'configMap']);
  const listed = walkStrings(source, 'items.*.path').map(({ value }) => value);
  if (listed.length > 0) return listed;
  const name = secretName ?? stringAt(source, ['name']);
  const holder = name && workspace.find(secretName ? SECRET : CONFIG_MAP, name, namespace);
  if (!holder || valueAt(source, ['optional']) === true) return [];
  return ['data', 'stringData', 'binaryData'].flatMap((field) => Object.keys(mapAt(holder.object, [field])));
}

export const subPathRule: WorkspaceRule = {
  id: 'workloads/sub-path',
  severity: 'warning',
  kinds: WORKLOADS,
  summary: "A mount's `subPath` is a file of its ConfigMap or Secret.",
  checkAcross({ resource, report }, workspace) {
    const { object } = resource;
    const specPath = podsOf(resource)?.specPath;
    if (!specPath) return;
    const spec = valueAt(object, specPath);
    for (const { path, value } of walkStrings(spec, '*.*.volumeMounts.*.subPath', specPath)) {
      const name = stringAt(object, [...path.slice(0, -1), 'name']);
      const volume = listAt(spec, ['volumes']).find((each) => stringAt(each, ['name']) === name);
      const files = filesOf(volume, resource, workspace);
      const wanted = value.replace(/^\.\/|^\.$|\/$/g, '');
      const meant = files.find((file) => isSlip(wanted, file)) ?? files[0];
      if (!wanted || !meant || [wanted, ...files].some(isTemplated)) continue;
      if (files.some((file) => `${file}/`.startsWith(`${wanted}/`))) continue;
      const message = `Volume ${name} has no file ${wanted}, so an empty folder is mounted. It has ${someOf(files, 4)}.`;
      report(path, message, change(path, meant));
    }
  },
};
