import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fromJson, toJson } from '@formwork/document';
import { findBinaries } from '../../src/sandbox/find-binaries.ts';
import type { Sandbox } from '../../src/sandbox/start-sandbox.ts';

const text = { type: 'string' };

export function widgetCrd(group = 'demo.example.com', extra = {}) {
  const properties = {
    size: { type: 'integer', minimum: 0 },
    seed: { type: 'integer', format: 'int64' },
    note: text,
    old: text,
    tier: { type: 'string', default: 'basic' },
    opt: { type: 'boolean', nullable: true },
    tags: { type: 'object', additionalProperties: { type: 'string', maxLength: 8 } },
    ports: {
      type: 'array',
      'x-kubernetes-list-type': 'map',
      'x-kubernetes-list-map-keys': ['id'],
      items: { type: 'object', required: ['id'], properties: { id: text, port: { type: 'integer' } } },
    },
    ...extra,
  };
  const status = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
  const openAPIV3Schema = { type: 'object', properties: { spec: { type: 'object', properties }, status } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `widgets.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [
        { name: 'v1', served: true, storage: true, subresources: { status: {} }, schema: { openAPIV3Schema } },
      ],
    },
  };
}

export function widget(name: string, spec: object, metadata = {}) {
  return { apiVersion: 'demo.example.com/v1', kind: 'Widget', metadata: { name, ...metadata }, spec };
}

export function secret(name: string, fields: object) {
  return { apiVersion: 'v1', kind: 'Secret', metadata: { name }, ...fields };
}

/** Another client of the cluster. */
export function kubectlFor(sandbox: Sandbox) {
  const program = join(dirname(findBinaries().apiServer), 'kubectl');
  const flags = ['--kubeconfig', sandbox.kubeconfig, '--cache-dir', join(dirname(sandbox.kubeconfig), 'cache')];
  const run = (args: string[], input?: object) =>
    execFileSync(program, [...flags, ...args], { input: input && toJson(input), encoding: 'utf8', stdio: 'pipe' });
  return {
    run,
    get: (...args: string[]) => fromJson(run(['get', ...args, '-o', 'json', '--show-managed-fields'])),
    has: (...args: string[]) => run(['get', ...args, '--ignore-not-found']) !== '',
    patch: (kind: string, name: string, patch: object, ...more: string[]) =>
      run(['patch', kind, name, '--type=merge', '-p', toJson(patch), ...more]),
  };
}
