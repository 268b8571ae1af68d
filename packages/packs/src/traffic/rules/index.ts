import type { Rule } from '@formwork/schemas';
import { annotationRules } from './annotation-rules.ts';
import { certificateRules } from './certificate-rules.ts';
import { routeRules } from './route-rules.ts';
import { wrongNameRules } from './wrong-name-rules.ts';

const rules: readonly Rule[] = [...routeRules, ...annotationRules, ...certificateRules, ...wrongNameRules];

export default rules;
