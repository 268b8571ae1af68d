export { changeInTarget, isOnlyIn } from './change-in-target.ts';
export { createInheritance, type Inheritance } from './inheritance.ts';
export { positionInInlinePatch } from './inline-position.ts';
export { findOverrides, type Override } from './overrides.ts';
export { valueBefore } from './value-before.ts';
export { type SourcedObject, writtenObjects } from './written-objects.ts';
