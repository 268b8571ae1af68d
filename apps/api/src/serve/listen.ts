import { type AddressInfo, isIPv6 } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { systemCodeOf } from '../api-error.ts';

/** Gives the origin to open. */
export async function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  const { level } = app.log;
  // Fastify would announce an address that lacks the token.
  app.log.level = 'warn';
  try {
    await app.listen({ host, port });
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === 'EADDRINUSE')
      throw new Error(`Port ${port} is in use. Choose another with --port, or a free one with --port 0.`);
    if (code === 'EACCES') throw new Error(`You may not listen on port ${port}. Choose one above 1023 with --port.`);
    throw code ? new Error(`Cannot listen on ${host} (${code}). Give --host an address of this machine.`) : error;
  }
  app.log.level = level;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`;
}
