import type { Pack } from '@formwork/schemas';
import { compositeCrds } from './defines/composite.ts';
import { managedCrds } from './defines/managed.ts';
import { mrdHints, xrdHints } from './hints/definitions.ts';
import {
  compositionHints,
  cronOperationHints,
  functionHints,
  operationHints,
  watchOperationHints,
} from './hints/runners.ts';
import { COMPOSITION, CRON_OPERATION, FUNCTION, MRD, OPERATION, WATCH_OPERATION, XRD } from './kinds.ts';
import { compositionCrd } from './schemas/composition.ts';
import { mrdCrd, xrdCrd } from './schemas/definitions.ts';
import { functionCrd } from './schemas/function.ts';
import { operationCrds } from './schemas/operations.ts';

const pack: Pack = {
  name: 'crossplane',
  title: 'Crossplane',
  crds: [compositionCrd, ...operationCrds, mrdCrd, xrdCrd, functionCrd],
  guides: [
    { ...COMPOSITION, hints: compositionHints },
    { ...OPERATION, hints: operationHints },
    { ...CRON_OPERATION, hints: cronOperationHints },
    { ...WATCH_OPERATION, hints: watchOperationHints },
    { ...MRD, hints: mrdHints, defines: managedCrds },
    { group: MRD.group, kind: 'ManagedResourceActivationPolicy', hints: {}, activatesKinds: true },
    { ...XRD, hints: xrdHints, defines: compositeCrds },
    { group: FUNCTION.group, kind: FUNCTION.kind, hints: functionHints },
  ],
};

export default pack;
