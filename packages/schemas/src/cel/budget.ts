/** The API server's own cost limits. A step approximates its unit of cost. */
const RULE_STEPS = 1_000_000;
export const OBJECT_STEPS = 10_000_000;

// The library gives functions no context, and a rule runs to its end without yielding, so one counter serves.
let stepsLeft = Number.POSITIVE_INFINITY;

/** Throws once the running rule has used up its steps, and at every call after that. */
export function spend(steps: number): void {
  stepsLeft -= steps;
  if (stepsLeft < 0) throw new Error('out of steps');
}

export interface Budget {
  steps: number;
}

/** Undefined when the work ran out of steps. Its result is then dropped, as `||` may have swallowed the error. */
export function withinBudget<T>(budget: Budget, work: () => T): T | undefined {
  const allowed = Math.min(RULE_STEPS, budget.steps);
  if (allowed <= 0) return undefined;
  stepsLeft = allowed;
  try {
    const result = work();
    return stepsLeft < 0 ? undefined : result;
  } finally {
    budget.steps -= allowed - Math.max(stepsLeft, 0);
    stepsLeft = Number.POSITIVE_INFINITY;
  }
}
