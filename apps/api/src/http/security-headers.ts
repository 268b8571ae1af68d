import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

/** For the validation worker alone: ajv compiles a chart's schema to code. It has no page and may connect nowhere. */
export const WORKER_POLICY = "default-src 'none'; script-src 'self' 'unsafe-eval'";

export async function addSecurityHeaders(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        'default-src': ["'self'"],
        'script-src': ["'self'"],
        // Monaco and Mantine write style elements.
        'style-src': ["'self'", "'unsafe-inline'"],
        'img-src': ["'self'", 'data:', 'blob:'],
        'font-src': ["'self'", 'data:'],
        'object-src': ["'none'"],
        'base-uri': ["'none'"],
        'form-action': ["'none'"],
        'frame-ancestors': ["'none'"],
      },
    },
    xFrameOptions: { action: 'deny' },
    // This header is left to the proxy that terminates TLS.
    strictTransportSecurity: false,
  });
}
