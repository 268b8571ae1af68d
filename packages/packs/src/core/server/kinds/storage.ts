import { isQualifiedName } from '@formwork/schemas';
import type { Field, Rule } from '../field.ts';
import { keys, labelSelector } from '../labels.ts';
import { positiveQuantity } from '../quantities.ts';
import { all, each, fields, given, oneOf, optional, refuseRepeats, required, text, uniqueBy } from '../rules.ts';
import { dnsName, QUALIFIED_NAME, qualifiedName } from '../syntax.ts';

export const accessModes = required(
  all(each(oneOf('ReadWriteOnce', 'ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOncePod')), (modes) => {
    const distinct = new Set(modes.items().map(({ text }) => text));
    if (distinct.has('ReadWriteOncePod') && distinct.size > 1) {
      modes.refuse('conflict', 'ReadWriteOncePod excludes every other access mode. Keep it or the others.');
    }
  }),
  'Most volumes take ReadWriteOnce.',
);

const source = fields({ apiGroup: optional(dnsName), kind: given, name: given }, (reference) => {
  const [group, kind] = [reference.at('apiGroup'), reference.at('kind')];
  if (group.isFilled || !kind.isFilled || kind.text === 'PersistentVolumeClaim') return;
  group.refuse('required', 'A source other than a PersistentVolumeClaim needs its apiGroup.');
});

/** A default server drops a `dataSourceRef` into another namespace. */
function checkSources(spec: Field): void {
  const [older, newer] = [spec.at('dataSource'), spec.at('dataSourceRef')];
  source(older);
  if (newer.at('namespace').isFilled) {
    newer.at('namespace').needsGate('CrossNamespaceVolumeDataSource');
    return;
  }
  source(newer);
  if (
    older.isSet &&
    newer.isSet &&
    ['apiGroup', 'kind', 'name'].some((key) => older.at(key).value !== newer.at(key).value)
  ) {
    older.refuse('conflict', 'dataSource and dataSourceRef must name the same object. Keep one.');
  }
}

const claimFields = fields({
  accessModes,
  selector: labelSelector,
  storageClassName: optional(dnsName),
  volumeAttributesClassName: optional(dnsName),
  volumeMode: oneOf('Filesystem', 'Block'),
  resources: (resources) => {
    const storage = resources.at('requests', 'storage');
    if (storage.isSet) positiveQuantity(storage);
    else resources.refuse('required', 'A claim needs its size in resources.requests.storage, such as 10Gi.');
  },
});

/** The claim in a StatefulSet or an ephemeral volume. */
export const claimSpec: Rule = all(claimFields, checkSources);

export const persistentVolumeClaim: Rule = fields({
  spec: required(
    all(claimFields, (spec) => {
      // On its own, a dataSource that is neither a claim nor a snapshot is dropped.
      const type = `${spec.at('dataSource', 'apiGroup').text}/${spec.at('dataSource', 'kind').text}`;
      const isKept = type === '/PersistentVolumeClaim' || type === 'snapshot.storage.k8s.io/VolumeSnapshot';
      if (isKept || spec.at('dataSourceRef').isSet) checkSources(spec);
    }),
  ),
});

const topologyExpression = fields({
  key: required(qualifiedName),
  values: required((values) => refuseRepeats(values.items(), 'value', ({ text }) => `=${text}`)),
});

function describeTerm(term: Field): string {
  const expressions = term.at('matchLabelExpressions').items();
  const describe = (expression: Field): string =>
    JSON.stringify([
      expression.at('key').text,
      expression
        .at('values')
        .items()
        .map(({ text }) => text)
        .sort(),
    ]);
  return `[${expressions.map(describe).sort()}]`;
}

export const storageClass: Rule = fields({
  provisioner: required(text(QUALIFIED_NAME, (name) => isQualifiedName(name.toLowerCase()))),
  parameters: keys('at least one character long', (key) => key !== ''),
  reclaimPolicy: optional(oneOf('Delete', 'Retain')),
  volumeBindingMode: oneOf('Immediate', 'WaitForFirstConsumer'),
  allowedTopologies: all(
    each(fields({ matchLabelExpressions: required(all(each(topologyExpression), uniqueBy('key', 'key'))) })),
    (terms) => refuseRepeats(terms.items(), 'topology', describeTerm),
  ),
});
