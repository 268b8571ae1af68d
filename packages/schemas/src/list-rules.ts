import { parsePattern } from './fields/path-pattern.ts';
import type { Severity } from './model/finding.ts';
import type { RuleId } from './model/finding-codes.ts';
import type { KindGuide, Pack, Rule } from './model/pack.ts';

export interface ListedRule {
  readonly id: RuleId;
  readonly severity: Severity;
  readonly source: 'operator' | 'reference';
  readonly kinds: readonly string[];
  /** What holds when the rule passes, in Markdown. */
  readonly summary: string;
}

/** Every rule of the packs, those that their guides declare included. An id may come more than once. */
export function listRules(packs: readonly Pack[], rules: readonly Rule[]): ListedRule[] {
  return [
    ...packs.flatMap(({ guides }) => [...guides.flatMap(choiceRules), ...guides.flatMap(decodeRules)]),
    ...rules.map((rule): ListedRule => {
      const { id, severity, kinds, summary } = rule;
      const source = 'check' in rule ? 'operator' : 'reference';
      return { id, severity, source, kinds: kinds.map(({ kind }) => kind), summary };
    }),
  ];
}

const code = (text = ''): string => `\`${text}\``;

function choiceRules({ kind, hints }: KindGuide): ListedRule[] {
  return Object.entries(hints).flatMap(([pattern, { choices = [] }]) =>
    choices.flatMap(({ rule, mode, options, discriminator }): ListedRule[] => {
      if (!rule) return [];
      const field = code(parsePattern(pattern).findLast((step) => typeof step === 'string'));
      const place = pattern.endsWith('*') ? `Each of ${field}` : field;
      const branches = options.map(({ fields }) => fields.map(code).join('/')).join(', ');
      const summary = discriminator
        ? `The field that ${code(discriminator)} names is set.`
        : `${place} has ${mode.replaceAll('-', ' ')} of ${branches}.`;
      return [{ id: rule.id, severity: rule.severity, source: 'operator', kinds: [kind], summary }];
    }),
  );
}

function decodeRules({ kind, decodeRule: id }: KindGuide): ListedRule[] {
  const summary = 'The function can decode its input: no field is unknown or of the wrong type.';
  return id ? [{ id, severity: 'error', source: 'operator', kinds: [kind], summary }] : [];
}
