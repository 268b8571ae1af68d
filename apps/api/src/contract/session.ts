import Type, { type Static } from 'typebox';

export const Health = Type.Object({ status: Type.Literal('ok') });

export const ContextSummary = Type.Object({ name: Type.String(), namespace: Type.String(), server: Type.String() });
export type ContextSummary = Static<typeof ContextSummary>;

export const Session = Type.Object({
  version: Type.String(),
  mode: Type.Enum(['laptop', 'shared']),
  authorized: Type.Boolean({ description: 'The request carried the launch token, or in shared mode a bearer token.' }),
  hasFiles: Type.Boolean({ description: 'The server was started with paths. False unless authorized.' }),
  contexts: Type.Array(ContextSummary, { description: 'Empty unless authorized.' }),
  currentContext: Type.Optional(Type.String()),
  problem: Type.Optional(Type.String({ description: 'Why the kubeconfig could not be used.' })),
});
export type Session = Static<typeof Session>;
