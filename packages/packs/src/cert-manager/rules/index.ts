import type { Rule } from '@formwork/schemas';
import { acrossRules } from './across.ts';
import { certificateLifeRules } from './certificate-life.ts';
import { certificateNameRules } from './certificate-names.ts';
import { certificateSecretRules } from './certificate-secret.ts';
import { dnsNameRule } from './dns-names.ts';
import { dns01Rules } from './dns01.ts';
import { issuerRules } from './issuer.ts';
import { requestRules } from './request.ts';
import { sharedRules } from './shared.ts';
import { solverRules } from './solver.ts';

const rules: readonly Rule[] = [
  ...sharedRules,
  ...issuerRules,
  ...solverRules,
  ...dns01Rules,
  ...certificateNameRules,
  dnsNameRule,
  ...certificateLifeRules,
  ...certificateSecretRules,
  ...requestRules,
  ...acrossRules,
];

export default rules;
