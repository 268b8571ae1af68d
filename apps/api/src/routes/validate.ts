import { Readable } from 'node:stream';
import { ApiError } from '../api-error.ts';
import { ValidateReport, ValidateRequest } from '../contract/validate.ts';
import type { Routes } from '../http/routes.ts';
import { sendJsonText } from '../http/send-json.ts';
import { createBodyBudget } from '../validation-pool/body-budget.ts';
import { createPool, type ThreadSetup } from '../validation-pool/create-pool.ts';

export const validateRoutes: Routes<{ script: string; setup: ThreadSetup }> = async (app, { script, setup }) => {
  const pool = createPool(script, setup);
  const withBody = createBodyBudget();
  app.addHook('onClose', pool.close);

  // Even parsing a large body would stall other requests, so the thread parses and checks it.
  app.addContentTypeParser('application/json', async (_: unknown, stream: Readable) => stream);
  app.setValidatorCompiler(() => () => true);

  app.post(
    '/validate',
    {
      schema: { summary: 'Check YAML as the cluster would', body: ValidateRequest, response: { 200: ValidateReport } },
    },
    async ({ body }, reply) => {
      const abandoned = new AbortController();
      reply.raw.once('close', () => abandoned.abort());
      const report =
        body instanceof Readable ? await withBody(body, (bytes) => pool.validate(bytes, abandoned.signal)) : undefined;
      if (report === undefined)
        throw new ApiError('bad-request', 'Send JSON of the form {"yaml": "..."}, and any kubernetesVersion as "1.N".');
      return sendJsonText(reply, report);
    },
  );
};
