import { type CelResult, type CelValue, parse, plan } from '@bufbuild/cel';
import { memoizeByText } from '../../memoize.ts';
import { type Budget, withinBudget } from '../budget.ts';
import { kubernetesEnvironment } from '../library/environment.ts';
import { expandMacros } from './expand-macros.ts';
import { Lowering } from './lower.ts';
import { markOptionals } from './mark-optionals.ts';
import type { Expr } from './syntax-tree.ts';

export type Variables = Readonly<Record<string, CelValue>>;

interface Program {
  readonly usesOldSelf: boolean;
  /** Undefined when it ran out of steps. */
  run(variables: Variables, budget: Budget): CelResult | undefined;
}

interface Unsupported {
  /** A clause that completes "was not checked, because". */
  readonly unsupported: string;
}

export function parseExpression(expression: string): Expr {
  try {
    return parse(markOptionals(expression)).expr;
  } catch (cause) {
    throw new Error('its syntax could not be read', { cause });
  }
}

export const compileExpression = memoizeByText((expression): Program | Unsupported => {
  const environment = kubernetesEnvironment();
  try {
    const lowering = new Lowering(environment);
    const evaluate = plan(environment, lowering.lower(expandMacros(parseExpression(expression))));
    return {
      usesOldSelf: lowering.usesOldSelf,
      run(variables, budget) {
        budget.steps -= lowering.steps;
        return withinBudget(budget, () => evaluate(variables));
      },
    };
  } catch (error) {
    return { unsupported: error instanceof Error ? error.message : String(error) };
  }
});
