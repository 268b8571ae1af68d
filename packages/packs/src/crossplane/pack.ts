import { kindId, type Pack, summarize } from '@formwork/schemas';
import { compositeCrds } from './defines/composite.ts';
import { managedCrds } from './defines/managed.ts';
import { mrdHints, xrdHints } from './hints/definitions.ts';
import { inputGuides } from './hints/inputs.ts';
import {
  compositionHints,
  cronOperationHints,
  operationHints,
  packageHints,
  watchOperationHints,
} from './hints/runners.ts';
import {
  ACTIVATION_POLICY,
  COMPOSITION,
  CONFIGURATION,
  CRON_OPERATION,
  ENVIRONMENT_CONFIG,
  FUNCTION,
  MRD,
  OPERATION,
  PROVIDER,
  WATCH_OPERATION,
  XRD,
} from './kinds.ts';
import { compositionCrd } from './schemas/composition.ts';
import { mrdCrd, xrdCrd } from './schemas/definitions.ts';
import { operationCrds } from './schemas/operations.ts';

const pack: Pack = {
  name: 'crossplane',
  title: 'Crossplane',
  crds: [compositionCrd, ...operationCrds, mrdCrd, xrdCrd],
  lazyKinds: {
    list: async () => (await import('./schemas/lazy-kinds.ts')).definitions.map(summarize),
    load: async (key) =>
      (await import('./schemas/lazy-kinds.ts')).definitions.find((each) => kindId(each) === kindId(key)),
    crds: async () => (await import('./schemas/lazy-kinds.ts')).crds,
  },
  guides: [
    {
      ...COMPOSITION,
      hints: compositionHints,
      loadForm: async () => ({ hints: (await import('./hints/patches.ts')).compositionFormHints }),
    },
    { ...OPERATION, hints: operationHints },
    { ...CRON_OPERATION, hints: cronOperationHints },
    { ...WATCH_OPERATION, hints: watchOperationHints },
    { ...MRD, hints: mrdHints, defines: managedCrds },
    { ...ACTIVATION_POLICY, hints: { '': { common: ['spec'] } }, activatesKinds: true },
    { ...XRD, hints: xrdHints, defines: compositeCrds },
    { group: FUNCTION.group, kind: FUNCTION.kind, hints: packageHints },
    { ...PROVIDER, hints: packageHints },
    { ...CONFIGURATION, hints: packageHints },
    { ...ENVIRONMENT_CONFIG, hints: { '': { common: ['data'] } } },
    ...inputGuides,
  ],
};

export default pack;
