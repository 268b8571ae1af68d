export { type Completion, completeAt } from './complete.ts';
export type { AssistContext } from './field-at-cursor.ts';
export { hoverAt } from './hover.ts';
