import { mapAt, type ParsedFile } from '@formwork/document';
import { closest, type LocatedFinding, type Schema, type Severity } from '@formwork/schemas';
import { checkBySchema, entryOf, locateFindings, quote } from '@formwork/schemas/validation';
import type { Variables } from './targets/target.ts';

/** What `.formwork.yaml` holds. Its paths start at its own folder. */
export interface Settings {
  readonly crds?: readonly string[];
  readonly schemaLocations?: readonly string[];
  readonly kubernetesVersion?: string;
  readonly exclude?: readonly string[];
  readonly variables?: Variables;
  /** By finding code. */
  readonly rules?: Readonly<Record<string, Severity | 'off'>>;
  readonly templates?: string;
}

const STRINGS: Schema = { type: 'array', items: { type: 'string' } };

const SCHEMA: Schema = {
  type: 'object',
  properties: {
    crds: STRINGS,
    schemaLocations: STRINGS,
    kubernetesVersion: { type: 'string', pattern: '^1\\.\\d+$' },
    exclude: STRINGS,
    variables: { type: 'object', additionalProperties: { type: 'string' } },
    // YAML reads a bare `off` as false.
    rules: {
      type: 'object',
      additionalProperties: {
        'x-kubernetes-preserve-unknown-fields': true,
        enum: ['error', 'warning', 'info', 'off', false],
      },
    },
    templates: { type: 'string' },
  },
};

/** The settings are sound only when there is no finding. `codes` are those that a rule's name may be. */
export function readSettings(
  parsed: ParsedFile,
  codes: readonly string[],
): { settings: Settings; findings: LocatedFinding[] } {
  const entry = entryOf({ name: '', parsed }, 0);
  const rules = Object.entries(mapAt(entry.value, ['rules']));
  const unknown = rules
    .filter(([code]) => !codes.includes(code))
    .map(([code]) => {
      const meant = closest(code, codes);
      const message = `There is no rule ${quote(code)}. ${meant ? `Did you mean ${quote(meant)}?` : 'Use the code that a finding shows in brackets.'}`;
      return { severity: 'error', source: 'schema', code: 'unknown-field', path: ['rules', code], message } as const;
    });
  const given = Object.entries(mapAt(entry.value, [])).filter(([, value]) => value !== null);
  const settings = {
    ...Object.fromEntries(given),
    rules: Object.fromEntries(rules.map(([code, severity]) => [code, severity || 'off'])),
  };
  return {
    settings: settings as Settings,
    findings: locateFindings(entry, [...checkBySchema(entry, SCHEMA), ...unknown]),
  };
}
