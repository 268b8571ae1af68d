import { isMap, listAt, type Path, type ValueMap, valueAt } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import { checkSchema, checkSpelling } from '@formwork/schemas/definition';
import type { Field, Rule } from '../field.ts';
import { each } from '../rules.ts';
import { conversion, webhookClient } from './conversion.ts';
import { checkGroup, definitionName, kindNames } from './names.ts';
import { checkOneStored, deprecation, printerColumns, scalePaths, selectableFields, versionNames } from './versions.ts';

interface DefinitionCheck {
  /** What holds when it passes, for the list of rules in the docs. */
  readonly summary: string;
  /** Takes the whole definition. */
  readonly rule: Rule;
}

const inSpec =
  (path: string, rule: Rule): Rule =>
  (definition) =>
    rule(definition.at('spec', ...path.split('.')));

/** How a kind of definition says what a CRD says in its own way. */
interface Dialect {
  /** The flag of the version that objects are stored in. */
  readonly storageFlag: string;
  /** The path of the CRD's annotations, for a kind that can give it some. */
  readonly annotations?: readonly string[];
}

/** The API server's checks of a CRD outside its schemas, by name, for any kind that is laid out like one. */
export function definitionChecks({ storageFlag, annotations }: Dialect): Record<string, DefinitionCheck> {
  const group = (definition: Field): void =>
    checkGroup(definition.at('spec', 'group'), annotations && definition.at(...annotations));
  const check = (summary: string, rule: Rule): DefinitionCheck => ({ summary, rule });
  return {
    name: check('The name is `<names.plural>.<group>`.', definitionName),
    group: check('`group` is a domain with a dot, outside `k8s.io` and `kubernetes.io`.', group),
    names: check('Each of `names` is a DNS-1035 label, and `kind` and `listKind` differ.', inSpec('names', kindNames)),
    [`one-${storageFlag}`]: check(
      `Exactly one version has \`${storageFlag}: true\`.`,
      inSpec('versions', (versions) => checkOneStored(versions, storageFlag)),
    ),
    'version-name': check('Version names are distinct DNS-1035 labels.', inSpec('versions', versionNames)),
    deprecation: check('`deprecationWarning` needs `deprecated: true`.', inSpec('versions', each(deprecation))),
    column: check(
      'A printer column has a name, a `jsonPath` that starts with a dot, and a known `type` and `format`.',
      inSpec('versions', each(printerColumns)),
    ),
    scale: check(
      '`specReplicasPath` is under `.spec`, `statusReplicasPath` under `.status`, and `labelSelectorPath` under either.',
      inSpec('versions', each(scalePaths)),
    ),
    selectable: check(
      'Up to 8 distinct selectable fields each name a string, boolean or integer, outside lists and metadata.',
      inSpec('versions', each(selectableFields)),
    ),
    'preserve-unknown': check(
      '`preserveUnknownFields` is not true.',
      inSpec('preserveUnknownFields', (field) => {
        const advice = 'To keep unknown fields, set x-kubernetes-preserve-unknown-fields in the schema.';
        if (field.value === true) field.refuse('enum', `Remove this. ${advice}`);
      }),
    ),
    conversion: check(
      '`conversion` is `None` with no webhook, or `Webhook` with an address and a review version of `v1` or `v1beta1`.',
      inSpec('conversion', conversion),
    ),
    'webhook-client': check(
      'A webhook has exactly one of `url` (https, with no user, query or fragment) and `service` (port 1 to 65535).',
      inSpec('conversion.webhook.clientConfig', webhookClient),
    ),
  };
}

function schemaPaths(definition: ValueMap): Path[] {
  return listAt(definition, ['spec', 'versions']).map((_, i) => ['spec', 'versions', i, 'schema', 'openAPIV3Schema']);
}

/** Whether each version has a schema that can be read. Only the server itself reads `strict`ly. */
export function checkSchemaSpelling(definition: ValueMap, options: { strict: boolean }): Finding[] {
  return schemaPaths(definition).flatMap((path): Finding[] => {
    const schema = valueAt(definition, path);
    if (isMap(schema)) return checkSpelling(schema, path, options);
    const holder = path.slice(0, -1);
    const at = isMap(valueAt(definition, holder)) ? path : holder;
    const message = 'Give this version a schema.openAPIV3Schema, with type: object.';
    return [{ severity: 'error', source: 'schema', code: 'required', path: at, message }];
  });
}

/** The structure, defaults and rules of each of a CRD's schemas that can be read. */
export async function checkSchemas(crd: ValueMap): Promise<Finding[]> {
  const findings = schemaPaths(crd).map((path) => {
    const schema = valueAt(crd, path);
    const hasStatus = isMap(valueAt(crd, [...path.slice(0, -2), 'subresources', 'status']));
    return isMap(schema) ? checkSchema(schema, path, hasStatus) : [];
  });
  return (await Promise.all(findings)).flat();
}
