export { checkCelRules } from './check-cel-rules.ts';
