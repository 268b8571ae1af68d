import { packs } from '../../../src/index.ts';
import { rules } from '../../../src/rules.ts';

const code = (text) => `\`${text}\``;

function choiceRules({ kind, hints }) {
  return Object.entries(hints).flatMap(([pattern, { choices = [] }]) =>
    choices
      .filter(({ rule }) => rule)
      .map(({ rule, mode, options, discriminator }) => {
        const field = code(pattern.split('.').findLast((segment) => segment !== '*'));
        const place = pattern.endsWith('*') ? `Each of ${field}` : field;
        const branches = options.map(({ fields }) => fields.map(code).join('/')).join(', ');
        const summary = discriminator
          ? `The field that ${code(discriminator)} names is set.`
          : `${place} has ${mode.replaceAll('-', ' ')} of ${branches}.`;
        return { ...rule, kinds: [kind], summary, source: 'operator' };
      }),
  );
}

function decodeRules({ kind, decodeRule: id }) {
  const summary = 'The function can decode its input: no field is unknown or of the wrong type.';
  return id ? [{ id, severity: 'error', kinds: [kind], summary, source: 'operator' }] : [];
}

/** Every rule, those that guides declare included. An id may come more than once. */
export const declaredRules = [
  ...packs.flatMap(({ guides }) => [...guides.flatMap(choiceRules), ...guides.flatMap(decodeRules)]),
  ...rules.map((rule) => ({
    ...rule,
    kinds: rule.kinds.map(({ kind }) => kind),
    source: 'check' in rule ? 'operator' : 'reference',
  })),
];
