// Loads POST /api/v1/validate of the built command: 50 clients for 30 s, one of them sending 5 MiB bodies.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { devNull } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const SECONDS = Number(process.argv[2] ?? 30);
const SMALL_CLIENTS = 49;
const LARGE_BYTES = 5 * 1024 * 1024;

function certificate(number) {
  const names = Array.from({ length: 20 }, (_, i) => `    - host-${i}.site-${number}.example.com\n`);
  return `---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: web-${number}
spec:
  secretName: web-${number}
  issuerRef:
    name: ca
  dnsNames:
${names.join('')}`;
}

let manyCertificates = '';
for (let number = 0; manyCertificates.length < LARGE_BYTES; number++) manyCertificates += certificate(number);
const largeBody = Buffer.from(JSON.stringify({ yaml: manyCertificates }));

const command = fileURLToPath(new URL('../dist/formwork.js', import.meta.url));
const server = spawn(process.execPath, [command, '--port', '0', '--no-open', '--kubeconfig', devNull], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.once('exit', () => server.kill());
const [origin] = /http:[^#]+/.exec(String(await once(server.stdout, 'data')));

function call(route, body) {
  const options = { method: body ? 'POST' : 'GET', headers: { 'content-type': 'application/json' } };
  return new Promise((resolve) => {
    request(`${origin}api/v1/${route}`, options, (answer) =>
      answer.resume().on('end', () => resolve(answer.statusCode)),
    )
      .on('error', (error) => resolve(error.code))
      .end(body);
  });
}

const deadline = Date.now() + SECONDS * 1000;

async function measure(clients, send, pauseMs = 0) {
  const times = [];
  let failed = 0;
  async function client() {
    while (Date.now() < deadline) {
      const start = performance.now();
      if ((await send(times.length)) !== 200) failed++;
      times.push(performance.now() - start);
      if (pauseMs) await sleep(pauseMs);
    }
  }
  await Promise.all(Array.from({ length: clients }, client));
  times.sort((a, b) => a - b);
  const at = (share) => Math.round(times[Math.ceil(share * times.length) - 1]);
  return { requests: times.length, failed, 'p50 ms': at(0.5), 'p95 ms': at(0.95), 'max ms': at(1) };
}

const memory = [];
const sampler = setInterval(() => {
  if (process.platform !== 'linux') return;
  memory.push(Math.round(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1] / 1024));
}, SECONDS * 100);

const [small, large, health] = await Promise.all([
  measure(SMALL_CLIENTS, (number) => call('validate', JSON.stringify({ yaml: certificate(number) }))),
  measure(1, () => call('validate', largeBody)),
  measure(1, () => call('health'), 50),
]);
clearInterval(sampler);
console.table({ small, large, health });
console.log(`Resident memory over the run, MiB: ${memory.join(' ')}`);
process.exit(small.failed + large.failed + health.failed > 0 ? 1 : 0);
