import type { Field, Rule } from '../field.ts';
import {
  all,
  atLeastOne,
  atMostItems,
  column,
  declaredIn,
  each,
  fields,
  notNegative,
  oneOf,
  onlyWith,
  optional,
  required,
  requiredOneOf,
} from '../rules.ts';
import { qualifiedName } from '../syntax.ts';

const MOST_RULES = 20;

const exitCodes: Rule = (list) => {
  const codes = list.items();
  codes.forEach((code, i) => {
    if (code.number === 0 && list.sibling('operator').text === 'In') {
      code.refuse('conflict', 'The exit code 0 means success, so the operator In cannot list it. Remove it.');
    } else if (code.number <= (codes[i - 1]?.number ?? Number.NEGATIVE_INFINITY)) {
      code.refuse('format', 'List each exit code once, in rising order.');
    }
  });
};

const podCondition = fields({ type: required(qualifiedName), status: optional(oneOf('True', 'False', 'Unknown')) });

function checkOneTrigger(rule: Field): void {
  const [codes, conditions] = [rule.at('onExitCodes'), rule.at('onPodConditions')];
  if (codes.isSet && conditions.isFilled) {
    conditions.refuse('conflict', 'onPodConditions and onExitCodes exclude each other. Make them two rules.');
  } else if (!codes.isSet && !conditions.isFilled)
    rule.refuse('required', `${rule.name} needs onExitCodes or onPodConditions.`);
}

export function checkFailurePolicy(spec: Field): void {
  const [policy, pod] = [spec.at('podFailurePolicy'), spec.at('template', 'spec')];
  if (!policy.isSet) return;
  onlyWith(pod.at('restartPolicy'), 'Never')(policy);
  onlyWith(spec.at('podReplacementPolicy').or('Failed'), 'Failed')(policy);
  const containers = ['containers', 'initContainers'].flatMap((list) => column(pod.at(list), 'name'));
  const rule = fields(
    {
      action: all(requiredOneOf('FailJob', 'FailIndex', 'Ignore', 'Count'), (action) => {
        if (action.text !== 'FailIndex' || spec.at('backoffLimitPerIndex').isSet) return;
        action.refuse('required', 'The action FailIndex needs the Job to have a backoffLimitPerIndex.');
      }),
      onExitCodes: fields({
        operator: requiredOneOf('In', 'NotIn'),
        containerName: declaredIn(new Set(containers.map(({ text }) => text)), 'container'),
        values: required(all(atMostItems(255), exitCodes)),
      }),
      onPodConditions: all(atMostItems(20), each(podCondition)),
    },
    checkOneTrigger,
  );
  all(atMostItems(MOST_RULES), each(rule))(policy.at('rules'));
}

/** How many indexes a list such as `1,3-5` holds. Undefined unless they rise and stay below the limit. */
function countIndexes(list: string, limit: number): number | undefined {
  let [total, last] = [0, -1];
  for (const range of list ? list.split(',') : []) {
    const [, first, end] = /^(\+?\d+)(?:-(\+?\d+))?$/.exec(range) ?? [];
    const [low, high] = [Number(first), Number(end ?? first)];
    if (!(low > last && high < limit) || (end !== undefined && high <= low)) return undefined;
    [total, last] = [total + high - low + 1, high];
  }
  return total;
}

export function checkSuccessPolicy(policy: Field, completions: Field): void {
  const withinIndexes: Rule = (rule) => {
    const [indexes, wanted] = [rule.at('succeededIndexes'), rule.at('succeededCount')];
    const total = indexes.isSet ? countIndexes(indexes.text, completions.number) : completions.number;
    if (total === undefined) {
      indexes.clash(completions, 'succeededIndexes must list rising indexes below completions, as in 0,2-4.');
    } else if (wanted.number > total) {
      wanted.clash(completions, `succeededCount cannot be above the number of indexes, ${total}.`);
    }
  };
  const rule = fields({ succeededCount: notNegative }, atLeastOne('succeededIndexes', 'succeededCount'), withinIndexes);
  fields({ rules: required(all(atMostItems(MOST_RULES), each(rule))) })(policy);
}
