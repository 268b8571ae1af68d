import { parentPort, workerData } from 'node:worker_threads';
import { decodeText, parseFile } from '@formwork/document';
import { packs } from '@formwork/packs';
import { rules } from '@formwork/packs/rules';
import type { KindDefinition } from '@formwork/schemas';
import { createValidator } from '@formwork/schemas/validation';
import type { Static } from 'typebox';
import { Check } from 'typebox/value';
import { ValidateRequest } from '../contract/validate.ts';
import { toJsonReport } from '../validate/json-report.ts';

const definitions: readonly KindDefinition[] = workerData;
const validator = createValidator({ packs, rules });

parentPort?.on('message', async (body: Uint8Array) => parentPort?.postMessage(await validate(body)));

async function validate(body: Uint8Array): Promise<string | undefined> {
  const request = readRequest(body);
  if (!request) return undefined;
  const files = [{ name: request.file ?? 'input.yaml', parsed: parseFile(request.yaml) }];
  return JSON.stringify(toJsonReport(await validator.validate(files, { definitions })));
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
