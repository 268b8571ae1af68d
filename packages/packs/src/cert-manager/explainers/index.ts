import type { Explainer } from '@formwork/schemas';
import { decodedBundles, decodedRequest } from './decoded.ts';
import { certificateLife } from './life.ts';
import { solverPods } from './solver-pods.ts';
import { solversOfCertificate, solversOfIssuer } from './solvers.ts';

const explainers: readonly Explainer[] = [
  solversOfIssuer,
  certificateLife,
  decodedRequest,
  solversOfCertificate,
  decodedBundles,
  solverPods,
];

export default explainers;
