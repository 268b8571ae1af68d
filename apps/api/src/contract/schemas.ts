import { MOST_SCHEMA_COMMENTS } from '@formwork/schemas';
import Type, { type Static } from 'typebox';
import { KindDefinition, KindQuery } from './kinds.ts';

export const LocationSummary = Type.Object({
  hasFolder: Type.Boolean(),
  hasRemote: Type.Boolean({ description: 'Some web location may be fetched from without a click.' }),
  fetch: Type.Boolean({ description: 'The server was started with --fetch.' }),
  configuredHosts: Type.Array(Type.String(), { description: 'The hosts of the locations in .formwork.yaml.' }),
  catalogHost: Type.Optional(Type.String({ description: 'Allowing this host adds the ecosystem catalog.' })),
});
export type LocationSummary = Static<typeof LocationSummary>;

export const LocationRequest = Type.Object({
  source: Type.Enum(['folder', 'remote']),
  hosts: Type.Optional(
    Type.Array(Type.String(), { description: 'The hosts that the user has allowed. A shared server ignores them.' }),
  ),
});
export type LocationRequest = Static<typeof LocationRequest>;

export const SchemaRequest = Type.Object({
  ...LocationRequest.properties,
  ...KindQuery.properties,
  comments: Type.Optional(
    Type.Array(Type.Object({ address: Type.String(), file: Type.String() }), {
      maxItems: MOST_SCHEMA_COMMENTS,
      description: 'The `$schema` comments on documents of the kind. A shared server ignores them.',
    }),
  ),
});
export type SchemaRequest = Static<typeof SchemaRequest>;

export const FoundSchemas = Type.Object({ definitions: Type.Array(KindDefinition) });
