import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './run.mjs';

/** What `validate` runs on these is what gets compiled ahead. */
const SAMPLE = `apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: web}
spec:
  secretName: web-tls
  dnsNames: [example.com]
  duration: 2160h
  issuerRef: {name: ca}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: web
          image: "web:1"
          resources: {requests: {cpu: 100m}}
`;

const keepCompiled = pathToFileURL(join(root, 'scripts/keep-compiled.mjs')).href;

/** A Vite plugin that leaves V8's compiled code beside the command's chunks, for apps/api/src/launch.ts. */
export function codeCache() {
  return {
    name: 'code-cache',
    writeBundle({ dir }) {
      writeFileSync(join(dir, 'package.json'), '{ "type": "commonjs" }\n');
      // V8 tells a stale cache only by the length of its source.
      for (const name of readdirSync(dir, { recursive: true })) if (name.endsWith('.v8')) rmSync(join(dir, name));
      execFileSync(process.execPath, ['--import', keepCompiled, join(dir, 'formwork.js'), 'validate', '-'], {
        input: SAMPLE,
      });
    },
  };
}
