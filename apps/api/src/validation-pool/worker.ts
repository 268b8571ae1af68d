import { parentPort, workerData } from 'node:worker_threads';
import { parseFile } from '@formwork/document';
import { packs } from '@formwork/packs';
import { rules } from '@formwork/packs/rules';
import type { KindDefinition } from '@formwork/schemas';
import { createValidator } from '@formwork/schemas/validation';
import { toJsonReport } from '../validate/json-report.ts';
import { readRequest } from './read-request.ts';

const definitions: readonly KindDefinition[] = workerData;
const validator = createValidator({ packs, rules });

parentPort?.on('message', async (body: Uint8Array) => parentPort?.postMessage(await validate(body)));

async function validate(body: Uint8Array): Promise<string | undefined> {
  const request = readRequest(body);
  if (!request) return undefined;
  const files = [{ name: request.file ?? 'input.yaml', parsed: parseFile(request.yaml) }];
  return JSON.stringify(toJsonReport(await validator.validate(files, { definitions })));
}
