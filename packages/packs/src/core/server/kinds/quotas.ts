import { isQualifiedName, listWords } from '@formwork/schemas';
import type { Field, Rule } from '../field.ts';
import { keys, SET_OPERATORS } from '../labels.ts';
import {
  containerResourceNames,
  differs,
  exceeds,
  isExtended,
  mayOvercommit,
  millisOf,
  notNegativeQuantity,
  shown,
  wholeQuantity,
} from '../quantities.ts';
import { all, column, each, fields, forbidden, oneOf, required, requiredOneOf, uniqueBy } from '../rules.ts';
import { qualifiedName } from '../syntax.ts';

const withSides = (name: string): string[] => [name, `requests.${name}`, `limits.${name}`];
const COMPUTE = ['cpu', 'memory'].flatMap(withSides);
const COUNTS = [
  ...['pods', 'services', 'services.nodeports', 'services.loadbalancers', 'secrets', 'configmaps'],
  ...['persistentvolumeclaims', 'replicationcontrollers', 'resourcequotas'],
];
const QUOTA_RESOURCES = new Set([...COMPUTE, ...withSides('ephemeral-storage'), 'requests.storage', ...COUNTS]);

const isQuotaResource = (name: string): boolean => QUOTA_RESOURCES.has(name) || /^(requests\.)?hugepages-/.test(name);
const isResource = (name: string): boolean => isQualifiedName(name) && (name.includes('/') || isQuotaResource(name));

const POD_RESOURCES = ['pods', ...COMPUTE];
const RESOURCES_BY_SCOPE = new Map([
  ['Terminating', POD_RESOURCES],
  ['NotTerminating', POD_RESOURCES],
  ['BestEffort', ['pods']],
  ['NotBestEffort', POD_RESOURCES],
  ['PriorityClass', POD_RESOURCES],
  ['CrossNamespacePodAffinity', POD_RESOURCES],
  ['VolumeAttributesClass', ['persistentvolumeclaims', 'requests.storage']],
]);

function checkScopes(scopes: readonly Field[], hard: Field): void {
  const limited = hard
    .entries()
    .map(({ key }) => key)
    .filter(isQuotaResource);
  const named = new Map(scopes.map((scope) => [scope.text, scope]));
  for (const scope of named.values()) {
    requiredOneOf(...RESOURCES_BY_SCOPE.keys())(scope);
    const tracked = RESOURCES_BY_SCOPE.get(scope.text);
    if (!tracked) continue;
    const others = limited.filter((name) => !tracked.includes(name));
    if (others.length > 0) {
      scope.refuse(
        'conflict',
        `The scope ${scope.text} cannot limit ${listWords(others, 'or')}. Use a second quota for that.`,
      );
    } else if (named.has(`Not${scope.text}`)) {
      scope.refuse('conflict', `The scopes ${scope.text} and Not${scope.text} exclude each other. Keep one.`);
    }
  }
}

const scopeExpression = fields({ operator: requiredOneOf(...SET_OPERATORS) }, (expression) => {
  const [scope, operator] = [expression.at('scopeName').text, expression.at('operator').text];
  const takesValues = operator === 'In' || operator === 'NotIn';
  if (!SET_OPERATORS.includes(operator)) return;
  if (operator !== 'Exists' && /^((Not)?(Terminating|BestEffort)|CrossNamespacePodAffinity)$/.test(scope)) {
    expression.refuse('conflict', `The scope ${scope} takes only the operator Exists.`);
  } else if (takesValues !== expression.at('values').isFilled) {
    const demand = takesValues ? 'needs at least one value' : 'takes no values';
    expression.refuse(takesValues ? 'required' : 'conflict', `The operator ${operator} ${demand}.`);
  }
});

export const resourceQuota: Rule = fields({
  spec: fields(
    {
      hard: all(
        keys('a resource such as requests.cpu, limits.memory, pods or count/jobs.batch', isResource),
        (hard) => {
          for (const amount of hard.entries()) {
            notNegativeQuantity(amount);
            if (COUNTS.includes(amount.key) || isExtended(amount.key)) wholeQuantity(amount);
          }
        },
      ),
      scopeSelector: fields({ matchExpressions: each(scopeExpression) }),
    },
    (spec) => checkScopes(spec.at('scopes').items(), spec.at('hard')),
    (spec) => checkScopes(column(spec.at('scopeSelector', 'matchExpressions'), 'scopeName'), spec.at('hard')),
  ),
});

/** In rising order. */
const BOUNDS = ['min', 'defaultRequest', 'default', 'max'];

function checkBounds(limit: Field, name: string): void {
  const bounds = BOUNDS.map((key) => ({ key, amount: limit.at(key).entry(name) }));
  bounds.forEach((lower, i) => {
    const upper = bounds.slice(i + 1).find(({ amount }) => exceeds(lower.amount, amount));
    if (!upper) return;
    const message = `The ${lower.key} of ${lower.amount.name}, ${shown(lower.amount)}, cannot be above its ${upper.key}, ${shown(upper.amount)}.`;
    lower.amount.clash(upper.amount, message);
    upper.amount.clash(lower.amount, message);
  });

  const [ratio, request] = [limit.at('maxLimitRequestRatio').entry(name), limit.at('defaultRequest').entry(name)];
  const [least, most, factor] = [
    millisOf(limit.at('min').entry(name)),
    millisOf(limit.at('max').entry(name)),
    millisOf(ratio),
  ];
  if (factor !== undefined && factor < 1000) ratio.refuse('minimum', 'A ratio of limit to request must be 1 or more.');
  else if (factor && least && most !== undefined && factor > (most / least) * 1000) {
    ratio.refuse('conflict', 'This ratio cannot be above max divided by min.');
  }
  // For a container, max stands in for an absent default.
  const usesMax = limit.at('type').text === 'Container' && !limit.at('default').entry(name).isSet;
  if (!mayOvercommit(name) && differs(request, limit.at(usesMax ? 'max' : 'default').entry(name))) {
    request.refuse(
      'conflict',
      `${request.name} cannot be overcommitted, so its defaultRequest must equal its default.`,
    );
  }
}

const otherResourceNames = keys('a resource such as storage', (name) => name === 'storage' || isResource(name));
const ownType = oneOf('Container', 'Pod', 'PersistentVolumeClaim');

const limit = fields(
  { type: required((type) => (type.text.includes('/') ? qualifiedName : ownType)(type)) },
  (item) => {
    const type = item.at('type').text;
    const lists = [...BOUNDS, 'maxLimitRequestRatio'].map((key) => item.at(key));
    lists.forEach(type === 'Pod' || type === 'Container' ? containerResourceNames : otherResourceNames);
    for (const name of new Set(lists.flatMap((list) => list.entries().map(({ key }) => key)))) checkBounds(item, name);
    if (type === 'Pod') {
      const defaults = [item.at('default'), item.at('defaultRequest')].filter((list) => list.entries().length > 0);
      defaults.forEach(forbidden('Only the type Container has defaults.'));
    }
    if (
      type === 'PersistentVolumeClaim' &&
      !item.at('min').entry('storage').isSet &&
      !item.at('max').entry('storage').isSet
    ) {
      item.refuse('required', 'A limit on claims needs storage under min or max.');
    }
  },
);

export const limitRange: Rule = fields({ spec: fields({ limits: all(each(limit), uniqueBy('type', 'type')) }) });
