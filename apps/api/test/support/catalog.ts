import { once } from 'node:events';
import { createServer } from 'node:http';

export const WIDGET_SCHEMA = JSON.stringify({
  type: 'object',
  properties: {
    spec: {
      type: 'object',
      additionalProperties: false,
      properties: { size: { type: 'integer' } },
      'x-kubernetes-validations': [{ rule: '!has(self.size) || self.size < 10', message: 'Too big.' }],
    },
  },
});

/** A web server on loopback. Each path has a text or a handler, and any other is a 404. */
export async function startCatalog(files, create = createServer) {
  const requests: string[] = [];
  const server = create((request, response) => {
    requests.push(request.url);
    const file = files[request.url];
    if (typeof file === 'function') file(response);
    else response.writeHead(file === undefined ? 404 : 200).end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const stop = () => void server.close().closeAllConnections();
  return { server, host, url: `http://${host}`, requests, stop };
}
