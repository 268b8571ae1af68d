import type { Template } from '@formwork/schemas';
import { acmeTemplates } from './acme.ts';
import { privateTemplates } from './private.ts';

const templates: readonly Template[] = [...acmeTemplates, ...privateTemplates];

export default templates;
