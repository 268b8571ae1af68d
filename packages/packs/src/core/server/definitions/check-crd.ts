import type { ValueMap } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import { Field, type Rule } from '../field.ts';
import { all, each, exactlyOne, fields, given, required, requiredOneOf } from '../rules.ts';
import { checkSchemaSpelling, checkSchemas, definitionChecks } from './checks.ts';

/** The kinds that stand for a CRD have these demands in their own schemas and hints. */
const demands: Rule = fields({
  spec: required(
    fields({
      group: given,
      names: required(fields({ kind: given, plural: given })),
      scope: requiredOneOf('Namespaced', 'Cluster'),
      versions: required(
        each(
          fields({
            name: given,
            additionalPrinterColumns: each(fields({ name: given, type: given, jsonPath: given })),
            selectableFields: each(fields({ jsonPath: given })),
            subresources: fields({ scale: fields({ specReplicasPath: given, statusReplicasPath: given }) }),
          }),
        ),
      ),
      conversion: fields({
        strategy: given,
        webhook: fields({
          clientConfig: fields({ service: fields({ name: given, namespace: given }) }, exactlyOne('url', 'service')),
        }),
      }),
    }),
  ),
});

const checks = Object.values(definitionChecks({ storageFlag: 'storage', annotations: ['metadata', 'annotations'] }));
const crd = all(demands, ...checks.map(({ rule }) => rule));

export async function checkCrd(object: ValueMap): Promise<Finding[]> {
  const spelling = checkSchemaSpelling(object, { strict: true });
  const isReadable = spelling.every(({ severity }) => severity !== 'error');
  return [...Field.check(object, crd), ...(isReadable ? await checkSchemas(object) : []), ...spelling];
}
