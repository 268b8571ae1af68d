import { parentPort, workerData } from 'node:worker_threads';
import { decodeText, parseFile } from '@formwork/document';
import { packs } from '@formwork/packs';
import { rules } from '@formwork/packs/rules';
import { createRepository } from '@formwork/repository/check';
import { createValidator } from '@formwork/schemas/validation';
import type { Static } from 'typebox';
import { Check } from 'typebox/value';
import { ApiError } from '../api-error.ts';
import { ValidateRequest } from '../contract/validate.ts';
import { SchemaLocations } from '../schemas/schema-locations.ts';
import { toJsonReport } from '../validate/json-report.ts';
import { maskSecretKeys } from '../validate/mask-secret-keys.ts';
import type { ThreadSetup } from './create-pool.ts';

const { definitions, settings }: ThreadSetup = workerData;
const locations = new SchemaLocations(settings);
const sources = [locations.source('folder'), locations.source('remote')];
const validator = createValidator({ packs, rules });

parentPort?.on('message', async (body: Uint8Array) => parentPort?.postMessage(await validate(body).catch(passOn)));

function passOn(error: unknown): Error {
  if (error instanceof ApiError) return new Error(error.message);
  throw error;
}

async function validate(body: Uint8Array): Promise<string | undefined> {
  const request = readRequest(body);
  if (!request) return undefined;
  const repository = createRepository({ validator });
  const parsed = parseFile(request.yaml);
  repository.update([{ name: request.file ?? 'input.yaml', parsed }]);
  const kubernetesVersion = request.kubernetesVersion ?? settings.kubernetesVersion;
  const { documents } = await repository.check({ definitions, sources, kubernetesVersion });
  return JSON.stringify(toJsonReport(maskSecretKeys(documents, () => parsed, packs)));
}

/** Undefined unless the body is JSON of the right shape. */
function readRequest(body: Uint8Array): Static<typeof ValidateRequest> | undefined {
  try {
    const request: unknown = JSON.parse(decodeText(body));
    return Check(ValidateRequest, request) ? request : undefined;
  } catch {
    return undefined;
  }
}
