import { stringAt } from '@formwork/document';
import type { ReferenceTarget, Resource, ResourceIndex } from '@formwork/schemas';
import { generatedResources, guideFor } from '@formwork/schemas/fields';
import { ArrowUpRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { getPacks } from '../../catalog/packs.ts';
import { usePresence } from '../../findings/names-in-cluster.ts';
import { notifyFailure } from '../../ui/notices.ts';
import { editDocument } from '../../workspace/actions.ts';
import { resourceAlone, resourcesBeside } from '../../workspace/resources.ts';
import { selectDocument } from '../../workspace/view.ts';
import type { ControlProps } from '../controls/control.ts';
import { presetOptions, TextInput } from '../controls/text.tsx';
import { IconButton, LinkButton } from '../inputs/buttons.tsx';
import { matching } from '../inputs/combobox.tsx';
import type { Option } from '../inputs/option-list.tsx';
import { typingEdits } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { useValue, useWatch } from '../state/watch.ts';
import { useClusterNames } from './cluster-names.ts';
import { targetAt } from './target-of.ts';

function resourcesAround({ session }: Place): ResourceIndex[] {
  return [resourcesBeside(session.source.documentId), resourceAlone(session.source.documentId)];
}

function resolve(name: Place): Resource | undefined {
  const target = typeof name.value === 'string' ? targetAt(name) : undefined;
  return (
    target &&
    resourcesAround(name)
      .map((each) => each.find(target, String(name.value), target.namespace))
      .find(Boolean)
  );
}

/** True for a name that is in no file and is not meant to come from anywhere else. */
function isAbsent(name: Place): boolean {
  const target = targetAt(name);
  if (!target || target.written || target.builtIn || !name.value || resolve(name)) return false;
  return !resourcesAround(name).some((each) =>
    generatedResources(each, getPacks()).find(target, String(name.value), target.namespace),
  );
}

function keysOf(resource: Resource | undefined): readonly string[] {
  return (resource && guideFor(getPacks(), resource)?.keys?.of(resource.object)) ?? [];
}

/** The first of each name wins. */
function offer(typed: string, ...groups: readonly (readonly Option[])[]): Option[] {
  const options = new Map<string, Option>();
  for (const option of groups.flat()) if (!options.has(option.value)) options.set(option.value, option);
  return matching([...options.values()], typed);
}

function noted(names: readonly string[], note: string): Option[] {
  return names.map((value) => ({ value, note }));
}

/** Where the referring object has no namespace of its own, naming the other's is the sure way. */
function isInReach({ namespace }: Resource, target: ReferenceTarget): boolean {
  return !namespace || namespace === target.namespace || !(target.namespace || target.namespaceField);
}

/** The workspace's objects of a kind, and those that its objects will have an operator write. */
function inWorkspace(target: ReferenceTarget, self: string | undefined): Option[] {
  const resources = resourcesBeside(self);
  const near = (resource: Resource): boolean => isInReach(resource, target);
  const present = resources.ofKind(target).flatMap((each) => (each.name && near(each) ? each.name : []));
  const written = generatedResources(resources, getPacks())
    .ofKind(target)
    .filter(near)
    .flatMap(({ name, generated }) => (name && generated ? { value: name, note: `made by ${generated.by.kind}` } : []));
  return [...noted(present, 'in your files'), ...written];
}

/** For a reference that can name a namespace: the objects that it reaches only by doing so, as `namespace/name`. */
function inOtherNamespaces(target: ReferenceTarget, self: string | undefined): Map<string, Resource> {
  const resources = resourcesBeside(self);
  const all = target.namespaceField ? [resources, generatedResources(resources, getPacks())] : [];
  const far = all.flatMap((index) => index.ofKind(target)).filter((each) => each.name && !isInReach(each, target));
  return new Map(far.map((each) => [`${each.namespace}/${each.name}`, each]));
}

/** The name and its namespace are one undo step. */
function pickReference(place: Place, target: ReferenceTarget, { value }: Option): void {
  const { name, namespace } = inOtherNamespaces(target, place.session.source.documentId).get(value) ?? { name: value };
  const path = [...place.path.slice(0, -1), target.namespaceField ?? ''];
  place.session.rewrite(place.pointer, (base) => [
    ...typingEdits(place, base, name),
    ...(namespace ? [{ op: 'set', path, value: namespace } as const] : []),
  ]);
  // The next keystroke must start from the text that has the namespace.
  if (namespace) place.session.endEditing();
}

/** Suggests objects from the files and the cluster, accepts any other name, and can create a missing object. */
export function ReferenceInput(props: ControlProps): ReactElement {
  const { place } = props;
  const { documentId } = place.session.source;
  const value = useValue(place);
  const kind = useWatch(place, () => targetAt(place)?.kind);
  const foundId = useWatch(place, () => resolve(place)?.id);
  const absent = useWatch(place, () => isAbsent(place));
  const [clusterNames, loadClusterNames] = useClusterNames();
  const target = targetAt(place);
  const name = typeof value === 'string' ? value : '';
  const presence = usePresence(absent && target ? { target, name } : undefined);
  if (!kind || !target || !documentId) return <TextInput {...props} />;

  const create = (): void => {
    const now = targetAt(place) ?? target;
    const key = now.keyField && stringAt(place.parent?.value, [now.keyField]);
    import('./create-target.ts').then(
      ({ createTarget }) => createTarget(now, name, key ? [key] : (now.keys ?? []), { after: documentId }),
      (error) => notifyFailure(`${kind} ${name} was not added`, error),
    );
    place.session.goTo({ path: place.path, focus: 'input' });
  };
  const isMissing = absent && presence !== 'present' && !clusterNames.includes(name);
  return (
    <TextInput
      {...props}
      subtle
      onFocus={() => loadClusterNames(targetAt(place) ?? target)}
      options={(typed) =>
        offer(
          typed,
          inWorkspace(targetAt(place) ?? target, documentId),
          noted(clusterNames, 'in the cluster'),
          [...inOtherNamespaces(targetAt(place) ?? target, documentId)].map(([value, { name: label, namespace }]) => ({
            value,
            label,
            note: `in namespace ${namespace}`,
          })),
          presetOptions(place),
        )
      }
      onPick={(option) => pickReference(place, targetAt(place) ?? target, option)}
      suffix={
        foundId ? (
          <IconButton icon={ArrowUpRight} label={`Open ${kind} ${name}`} onClick={() => selectDocument(foundId)} />
        ) : (
          isMissing && (
            <LinkButton aria-label={`Create ${kind} ${name}`} title={`Add this ${kind} to your files`} onClick={create}>
              Create
            </LinkButton>
          )
        )
      }
    />
  );
}

/** A key of the Secret or ConfigMap that the `name` beside it points at. */
export function ReferencedKeyInput(props: ControlProps): ReactElement {
  const { place } = props;
  const name = place.parent?.child('name') ?? place;
  const key = useValue(place);
  const [clusterKeys, loadClusterKeys] = useClusterNames();
  const lacksKey = useWatch(place, () => {
    const holder = place.value && place.session.source.documentId ? resolve(name) : undefined;
    return !!holder && !!guideFor(getPacks(), holder)?.keys && !keysOf(holder).includes(String(place.value));
  });
  const load = (): void => {
    const target = targetAt(name);
    if (target && guideFor(getPacks(), target)?.keys && typeof name.value === 'string' && name.value)
      loadClusterKeys(target, name.value);
  };
  const addKey = (): void => {
    const holder = resolve(name);
    const field = holder && guideFor(getPacks(), holder)?.keys?.field;
    if (holder && field) editDocument(holder.id, [{ op: 'set', path: [field, String(key)], value: '' }]);
    place.session.goTo({ path: place.path, focus: 'input' });
  };
  return (
    <TextInput
      {...props}
      subtle
      onFocus={load}
      options={(typed) =>
        offer(typed, noted(keysOf(resolve(name)), 'in your files'), noted(clusterKeys, 'in the cluster'))
      }
      suffix={
        lacksKey && (
          <LinkButton aria-label={`Add key ${key} to ${name.value}`} onClick={addKey}>
            Add key
          </LinkButton>
        )
      }
    />
  );
}
