import { parseValue } from '@formwork/document';
import fc from 'fast-check';
import { properties, verdicts } from '../../../../../packages/schemas/test/cel/expressions.ts';
import { changeText } from './mutate.ts';
import { FIELDS } from './specimens.ts';

const read = (yaml) => parseValue(yaml.replace(/x-(?=[a-z]+-|validations)/g, 'x-kubernetes-')).value;
const VERSION = { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } };
const SPEC = { group: 'example.com', scope: 'Cluster', names: { kind: 'Gadget', plural: 'gadgets' } };

// The schema comes first, since a disagreement is shown by the start of its object.
const withSpec = (spec) => ({
  spec: { versions: [VERSION], ...SPEC, ...spec },
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'gadgets.example.com' },
});
const withVersion = (version) => withSpec({ versions: [{ ...version, ...VERSION, ...version }] });
const withRoot = (openAPIV3Schema, more = {}) => withVersion({ schema: { openAPIV3Schema }, ...more });
const withField = (a) => withRoot({ properties: { a }, type: 'object' });

const SPECS = `
- {group: example.com, scope: Namespaced, preserveUnknownFields: false}
- names: {kind: Gadget, plural: gadgets, singular: gadget, listKind: Gadgets, shortNames: [g], categories: [all]}
- conversion: {strategy: None}
- conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1, v2], clientConfig: {service: {name: a, namespace: b, port: 1, path: /a}}}}
- versions: [{name: v1, storage: true, served: true, schema: {openAPIV3Schema: {type: object}}}, {name: v2, schema: {openAPIV3Schema: {type: object}}}]
`;

const VERSIONS = `
- {deprecated: true, deprecationWarning: Old}
- additionalPrinterColumns: [{name: A, type: date, format: date, jsonPath: .a, priority: 1}]
- subresources: {status: {}, scale: {specReplicasPath: .spec.a, statusReplicasPath: .status.a, labelSelectorPath: .spec.b}}
- {selectableFields: [{jsonPath: .a}], schema: {openAPIV3Schema: {type: object, properties: {a: {type: string}}}}}
`;

const ROOTS = `
- {x-preserve-unknown-fields: true}
- {type: object, nullable: true}
- {type: object, additionalProperties: false}
- {type: object, minProperties: 1, default: {}}
- {type: object, properties: {kind: {type: string}, metadata: {type: object, properties: {name: {type: string, maxLength: 9}}}}}
- {type: object, properties: {kind: {type: string, default: A}}}
- {type: object, properties: {metadata: {type: object, description: a}}}
- {type: object, properties: {a: {type: string}}, oneOf: [{required: [a]}, {properties: {a: {minLength: 1}}}]}
- {type: object, x-validations: [{rule: "self.metadata.name != self.kind"}]}
- {type: object, x-validations: [{rule: "has(self.metadata.labels)"}]}
`;

const SCHEMAS = `
- {type: string, enum: [a, b], default: a, title: A, example: b, externalDocs: {url: a}}
- {type: string, pattern: '^(?i)[a-z]{1,3}\\pL(?P<b>\\d+)?$', minLength: 1, default: ab}
- {type: string, format: date, default: '2031-01-02', nullable: true}
- {type: string, format: k8s-short-name, default: A}
- {type: integer, format: int32, minimum: 1, maximum: 2, exclusiveMaximum: true, default: 1}
- {type: number, multipleOf: 0.5, default: 1}
- {x-int-or-string: true, anyOf: [{type: integer}, {type: string}], default: 1}
- {x-int-or-string: true, allOf: [{anyOf: [{type: integer}, {type: string}]}, {pattern: a}]}
- {x-int-or-string: true, x-preserve-unknown-fields: true}
- {x-preserve-unknown-fields: true, default: {a: 1}}
- {x-preserve-unknown-fields: true, x-validations: [{rule: "true"}]}
- {type: array, items: {type: string, default: a}, x-list-type: set, uniqueItems: false, default: [a, a]}
- {type: array, x-list-type: set, items: {type: object, x-map-type: atomic, nullable: false}}
- {type: array, x-list-type: set, items: {type: array, x-list-type: set, items: {type: string}}}
- {type: array, x-list-type: map, x-list-map-keys: [k, p], items: {type: object, required: [k], properties: {k: {type: string}, p: {type: integer, default: 1}}}}
- {type: object, required: [b], properties: {b: {type: string, default: c}}, default: {b: d}}
- {type: object, additionalProperties: {type: integer, default: x}, default: {a: 1}}
- {type: object, additionalProperties: true, properties: {b: {type: string}}, definitions: {}, id: ''}
- {type: object, x-embedded-resource: true, x-preserve-unknown-fields: true, default: {apiVersion: v1, kind: Pod}}
- {type: object, x-embedded-resource: true, properties: {kind: {type: string}, metadata: {type: object}}}
- {type: object, not: {properties: {b: {enum: [a]}}, nullable: false, description: ''}, anyOf: [{items: {maximum: 1}}]}
- {type: object, oneOf: [{additionalProperties: false}]}
- {type: object, oneOf: [{additionalProperties: true}]}
- {type: object, oneOf: [{properties: {metadata: {}}}]}
- {type: integer, default: 2, x-validations: [{rule: self > 1, message: a, reason: FieldValueInvalid}]}
- {type: integer, default: 2, x-validations: [{rule: self != oldSelf}]}
- {type: integer, x-validations: [{rule: "oldSelf.orValue(0) < self", optionalOldSelf: true}]}
- {type: integer, x-validations: [{rule: "self >\\n0", message: a, messageExpression: "'is ' + 'low'"}]}
- {type: object, properties: {b: {type: object, additionalProperties: {type: string}}}, x-validations: [{rule: has(self.b), fieldPath: ".b['c']"}]}
- {type: object, properties: {b: {x-preserve-unknown-fields: true}}, x-validations: [{rule: has(self.b)}]}
- {type: array, maxItems: 2, items: {type: integer, x-validations: [{rule: self == oldSelf}]}}
- {type: string, maxLength: 9, x-validations: [{rule: "self.matches('^[a-z]+(b)$')"}]}
`;

const startsOf = (values, wrap) => values.map((value) => ({ value, wrap }));

export const definitionStarts = [
  ...startsOf(read(SPECS), withSpec),
  ...startsOf(read(VERSIONS), withVersion),
  ...startsOf(read(ROOTS), withRoot),
  ...startsOf(read(ROOTS), (root) => withRoot(root, { subresources: { status: {} } })),
  ...startsOf([...read(SCHEMAS), ...Object.values(FIELDS).map(({ schema }) => schema)], withField),
];

/** Valid, though Formwork's parser cannot read them or they are spelt oddly. */
const ODD_RULES = [
  '! ! true',
  '- - 1 == 1',
  '[1,2,].all(trueish, trueish > 0)',
  'type(self.?int) == optional_type',
  '.self.yes',
  '[null - self.share].size() > 0 && dyn(self.int) < null',
  "'%s %d'.format([self.text, self.int]) != '' && [dyn(1), dyn('a')].size() == 2",
  'self.nested != null && self.?int != null && self.time != null',
  "[[], [1]].size() == 2 && (self.yes ? [] : [self.count]).all(x, x == 'a')",
  'self.?tags[?"a"].or(optional.none()).optMap(t, size(t)).orValue(0) > 0',
  "self.words.map(w, dyn(w))[0] == 1 && self.words.filter(w, self.count)[0] == 'a'",
  'self.words.map(ip, ip + ip).exists(string, string == "a") && self.?count.orValue("a") == 1',
];
const WORDS = [...Object.keys(properties).map((name) => `self.${name}`), '1', '1.5', "'a'", 'null', '[]', '{}'];
const OPERATORS = ['==', '<', '+', '-', '%', '&&', 'in'];

/** A CRD for each rule that is known to compile, then for seeded variations: a slip, another field or another operator. */
export function ruleCases(count, seed) {
  const rules = [...Object.values(verdicts).flat(), ...ODD_RULES];
  const dice = fc.sample(fc.noBias(fc.nat()), { numRuns: count * 8, seed });
  const roll = (sides) => dice.pop() % Math.max(sides, 1);
  const pick = (list) => list[roll(list.length)];
  const swap = (rule, pattern, others) => {
    const found = pick([...rule.matchAll(pattern)]);
    return found ? rule.slice(0, found.index) + pick(others) + rule.slice(found.index + found[0].length) : rule;
  };
  const changes = [
    (rule) => changeText(rule, roll),
    (rule) => swap(rule, /self\.\w+/g, WORDS),
    (rule) => swap(rule, /(?<= )(==|<|>|\+|&&)(?= )/g, OPERATORS),
    () => `[${pick(WORDS)} ${pick(OPERATORS)} ${pick(WORDS)}].size() > 0`,
  ];
  const varied = Array.from({ length: count }, () => pick(changes)(pick(rules)));
  return [...rules, ...varied].map((rule) => {
    const read = Object.entries(properties).filter(([name]) => rule.includes(name) || rule.includes('__'));
    return withField({
      'x-kubernetes-validations': [{ rule, message: 'a' }],
      type: 'object',
      properties: Object.fromEntries(read),
    });
  });
}
