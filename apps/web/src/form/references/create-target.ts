import type { ReferenceTarget } from '@formwork/schemas';
import { targetHolding, writtenResources } from '../../findings/target-resources.ts';
import { notify } from '../../ui/notices.ts';
import { addDocument } from '../../workspace/actions.ts';
import { revealField } from '../../workspace/view.ts';
import { newObject } from './new-object.ts';
import { blanksOf, stubText } from './stub-text.ts';

/** Adds a stub of the object that a reference names. */
export async function createTarget(
  target: ReferenceTarget,
  name: string,
  keys: readonly string[],
  { after }: { after: string },
): Promise<void> {
  const { kind, usualNamespace, namespace = usualNamespace } = target;
  const isKeyPair = kind === 'Secret' && keys.includes('tls.crt') && keys.includes('tls.key');
  const object = { ...(await newObject(target, name, namespace)), ...(isKeyPair && { type: 'kubernetes.io/tls' }) };
  // A second click may come while the first waits for its guide.
  if (writtenResources(targetHolding(after)).workspace.find(target, name, namespace)) return;
  const blanks = blanksOf(target, object, keys);
  const id = addDocument(stubText(object, blanks), { after, select: false });
  if (id)
    notify({
      tone: 'success',
      title: `Added ${kind} ${name}`,
      message: usualNamespace && `It is in the namespace ${usualNamespace}, where the operator looks by default.`,
      action: { label: 'Fill it in', run: () => revealField(id, blanks[0]?.path ?? ['metadata', 'name']) },
    });
}
