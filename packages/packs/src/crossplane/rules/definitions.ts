import type { ValueMap } from '@formwork/document';
import type { Finding, GroupKind, ObjectRule, Severity } from '@formwork/schemas';
import { checkSchemaSpelling, checkSchemas, definitionChecks } from '../../core/server/definitions/checks.ts';
import { kindNames } from '../../core/server/definitions/names.ts';
import { Field, type Rule } from '../../core/server/field.ts';
import { compositeCrds } from '../defines/composite.ts';
import { managedCrds } from '../defines/managed.ts';
import { MRD, XRD } from '../kinds.ts';

type Find = (definition: ValueMap) => Finding[] | Promise<Finding[]>;

/** One of the API server's checks, for the CRD that Crossplane makes of a definition. */
function asRule(
  name: string,
  kinds: readonly GroupKind[],
  summary: string,
  find: Find,
  severity: Severity = 'error',
): ObjectRule {
  return {
    id: `crossplane/${name}`,
    severity,
    kinds,
    summary,
    async check({ resource, report }) {
      for (const found of await find(resource.object)) {
        if (found.severity === severity) report(found.path, found.message, found.quickFix);
      }
    },
  };
}

function fieldRules(prefix: string, kind: GroupKind, checks: ReturnType<typeof definitionChecks>): ObjectRule[] {
  return Object.entries(checks).map(([name, { summary, rule }]) =>
    asRule(`${prefix}-${name}`, [kind], summary, (definition) => Field.check(definition, rule)),
  );
}

/** Crossplane drops the keywords that it does not know. */
const spellingOf = (definition: ValueMap): Finding[] => checkSchemaSpelling(definition, { strict: false });

/** Go reads `Type` as `type`, so the schema that reaches the server is not the one that Formwork sees. */
function differsInCase({ quickFix }: Finding): boolean {
  const edit = quickFix?.edits[0];
  return edit?.op === 'rename' && edit.key.toLowerCase() === String(edit.path.at(-1)).toLowerCase();
}

function schemaRule(prefix: string, kind: GroupKind, crdsOf: (definition: ValueMap) => ValueMap[]): ObjectRule {
  const summary = 'Each version has a structural schema, whose defaults fit their fields and whose CEL rules compile.';
  return asRule(`${prefix}-schema`, [kind], summary, (definition) => {
    const spelling = spellingOf(definition);
    const [crd] = crdsOf(definition);
    const isReadable = spelling.every((finding) => finding.severity !== 'error' && !differsInCase(finding));
    return isReadable && crd ? checkSchemas(crd) : spelling;
  });
}

const claimNames: Rule = (xrd) => {
  const [claim, composite] = [xrd.at('spec', 'claimNames'), xrd.at('spec', 'names')];
  kindNames(claim);
  for (const name of ['kind', 'plural', 'singular', 'listKind'].map((key) => claim.at(key))) {
    if (name.isFilled && name.text === composite.at(name.key).text) {
      name.refuse('conflict', `The claim's ${name.key} must differ from the composite's.`);
    }
  }
};

// An XRD has neither of these two fields.
const {
  selectable: _selectable,
  'preserve-unknown': _preserveUnknown,
  ...xrdChecks
} = definitionChecks({ storageFlag: 'referenceable', annotations: ['spec', 'metadata', 'annotations'] });

export const definitionRules: readonly ObjectRule[] = [
  ...fieldRules('mrd', MRD, definitionChecks({ storageFlag: 'storage' })),
  ...fieldRules('xrd', XRD, {
    ...xrdChecks,
    'claim-names': { summary: "`claimNames` are valid names, and differ from the composite's.", rule: claimNames },
  }),
  schemaRule('mrd', MRD, managedCrds),
  schemaRule('xrd', XRD, compositeCrds),
  asRule(
    'schema-keyword',
    [MRD, XRD],
    'A schema has no keyword that Crossplane drops as unknown.',
    spellingOf,
    'warning',
  ),
];
