import { toYaml } from '@formwork/document';
import type { ReferenceTarget } from '@formwork/schemas';
import { guideFor } from '@formwork/schemas/fields';
import { getPacks } from '../../catalog/packs.ts';
import { notify } from '../../ui/notices.ts';
import { addDocument } from '../../workspace/actions.ts';
import { currentResources } from '../../workspace/resources.ts';
import { revealField } from '../../workspace/view.ts';
import { newObject } from './new-object.ts';

/** Adds the object that a reference names, with an empty entry for each key. */
export async function createTarget(
  target: ReferenceTarget,
  name: string,
  keys: readonly string[],
  { after }: { after?: string } = {},
): Promise<void> {
  const { kind, usualNamespace, namespace = usualNamespace } = target;
  const keyField = keys.length > 0 ? guideFor(getPacks(), target)?.keys?.field : undefined;
  const object = {
    ...(await newObject(target, name, namespace)),
    ...(keyField && { [keyField]: Object.fromEntries(keys.map((key) => [key, ''])) }),
  };
  // A second click may come while the first waits for its guide.
  if (currentResources().find(target, name, namespace)) return;
  const id = addDocument(toYaml(object), { after, select: false });
  const first = keyField ? [keyField, ...keys.slice(0, 1)] : ['metadata', 'name'];
  if (id)
    notify({
      tone: 'success',
      title: `Added ${kind} ${name}`,
      message: usualNamespace && `It is in the namespace ${usualNamespace}, where the operator looks by default.`,
      action: { label: 'Fill it in', run: () => revealField(id, first) },
    });
}
