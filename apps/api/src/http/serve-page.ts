import compress from '@fastify/compress';
import staticFiles from '@fastify/static';
import type { Routes } from './routes.ts';
import { WORKER_POLICY } from './security-headers.ts';

const VALIDATION_WORKER = /^\/assets\/validation\.worker-[\w-]+\.js$/;

export const servePage: Routes<{ folder: string }> = async (app, { folder }) => {
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  app.addHook('onSend', async (request, reply) => {
    const path = request.url.split('?', 1)[0] ?? '';
    if (reply.statusCode >= 400) return;
    // The name of an asset holds a hash of its content.
    reply.header('cache-control', /^\/assets\/[^/]+$/.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache');
    if (VALIDATION_WORKER.test(path)) reply.header('content-security-policy', WORKER_POLICY);
  });
  await app.register(staticFiles, { root: folder, cacheControl: false, dotfiles: 'ignore', suppressWarning: true });
};
