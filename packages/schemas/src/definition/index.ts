export { checkSchema } from './check-schema.ts';
export { checkSpelling } from './check-spelling.ts';
