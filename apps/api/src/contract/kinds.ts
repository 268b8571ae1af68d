import type * as schemas from '@formwork/schemas';
import Type, { type Static } from 'typebox';

const summaryFields = {
  group: Type.String(),
  version: Type.String(),
  kind: Type.String(),
  plural: Type.Optional(
    Type.String({ description: 'Absent, as is `namespaced`, only where a JSON schema does not tell.' }),
  ),
  namespaced: Type.Optional(Type.Boolean()),
  shortNames: Type.Optional(Type.Array(Type.String())),
  source: Type.String(),
  origin: Type.String(),
  deprecation: Type.Optional(Type.String()),
  about: Type.Optional(Type.String()),
};

export const KindSummary = Type.Unsafe<schemas.KindSummary>(Type.Object(summaryFields));

/** Its schema may hold integers beyond 2^53, so read the answer with `fromJson`. */
export const KindDefinition = Type.Object({
  ...summaryFields,
  schema: Type.Object({}, { additionalProperties: true }),
  statusSubresource: Type.Boolean(),
  native: Type.Optional(Type.Boolean()),
  comment: Type.Optional(Type.String({ description: 'Where the `$schema` comment that gave it leads.' })),
});

export const KindQuery = Type.Object({
  apiVersion: Type.String({ minLength: 1 }),
  kind: Type.String({ minLength: 1 }),
});

export const KindList = Type.Object({ kinds: Type.Array(KindSummary) });
export type KindList = Static<typeof KindList>;
