import type { ValueMap } from '@formwork/document';
import { definitionsFromCrd, firstSentence, type GroupKind, type KindDefinition, type Schema } from '@formwork/schemas';
import { AUTO_READY_INPUT, ENVIRONMENT_INPUT, PATCH_INPUT, TEMPLATE_INPUT } from '../kinds.ts';
import { autoReadyInputSchema, environmentInputSchema, templateInputSchema } from './function-inputs.ts';
import { packageCrds } from './packages.ts';
import { patchInputSchema } from './patch-input.ts';
import { settingsCrds } from './settings.ts';

const ORIGIN = 'crossplane';

function input(kind: GroupKind, schema: Schema, version = 'v1beta1'): KindDefinition {
  const about = firstSentence(schema.description);
  return {
    ...kind,
    version,
    schema,
    about,
    source: 'built-in',
    origin: ORIGIN,
    statusSubresource: false,
    functionInput: true,
  };
}

export const crds: readonly ValueMap[] = [...packageCrds, ...settingsCrds];

export const definitions: readonly KindDefinition[] = [
  ...crds.flatMap((crd) => definitionsFromCrd(crd, 'built-in', ORIGIN)),
  input(PATCH_INPUT, patchInputSchema),
  input(TEMPLATE_INPUT, templateInputSchema),
  input(ENVIRONMENT_INPUT, environmentInputSchema),
  input(AUTO_READY_INPUT, autoReadyInputSchema),
  // The function ignores the version, and its own documentation uses this one too.
  input(AUTO_READY_INPUT, autoReadyInputSchema, 'v1alpha1'),
];
