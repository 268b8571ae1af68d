import Type, { type Static } from 'typebox';
import { LocationSummary } from './schemas.ts';

export const Health = Type.Object({ status: Type.Literal('ok') });

export const ContextSummary = Type.Object({ name: Type.String(), namespace: Type.String(), server: Type.String() });
export type ContextSummary = Static<typeof ContextSummary>;

export const Session = Type.Object({
  version: Type.String(),
  mode: Type.Enum(['laptop', 'shared']),
  authorized: Type.Boolean({ description: 'The request carried the launch token, or in shared mode a bearer token.' }),
  hasFiles: Type.Boolean({ description: 'The server was started with paths. False unless authorized.' }),
  paths: Type.Optional(Type.Array(Type.String(), { description: 'Those paths, absolute. Absent unless authorized.' })),
  project: Type.Optional(
    Type.String({
      description:
        'Stands for what drafts belong to: the opened paths or, in shared mode, the signed-in user. Absent unless authorized.',
    }),
  ),
  user: Type.Optional(Type.String({ description: 'In shared mode, who the cluster takes the caller for.' })),
  kubernetesVersion: Type.Optional(Type.String({ description: 'From --kubernetes-version or the settings file.' })),
  schemaLocations: Type.Optional(LocationSummary),
  contexts: Type.Array(ContextSummary, { description: 'Empty unless authorized.' }),
  currentContext: Type.Optional(Type.String()),
  problem: Type.Optional(Type.String({ description: 'Why the kubeconfig could not be used.' })),
});
export type Session = Static<typeof Session>;
