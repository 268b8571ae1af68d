import { mapAt, stringAt, type ValueMap } from '@formwork/document';

export function crdWith(spec: ValueMap): ValueMap {
  const name = [stringAt(spec, ['names', 'plural']), stringAt(spec, ['group'])].join('.');
  return { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata: { name }, spec };
}

/** The CRD that a ManagedResourceDefinition becomes. An inactive one counts, since a policy may activate it. */
export function managedCrds(mrd: ValueMap): ValueMap[] {
  const { state: _state, connectionDetails: _details, scope, ...spec } = mapAt(mrd, ['spec']);
  return [crdWith({ ...spec, scope: scope ?? 'Namespaced' })];
}
