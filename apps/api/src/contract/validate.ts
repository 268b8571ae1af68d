import Type from 'typebox';

export const ValidateRequest = Type.Object({
  yaml: Type.String(),
  file: Type.Optional(Type.String({ maxLength: 1024, description: 'The name to report; `input.yaml` when absent.' })),
  kubernetesVersion: Type.Optional(
    Type.String({
      pattern: '^1\\.\\d{1,3}$',
      description: "Such as `1.31`; the server's --kubernetes-version when absent.",
    }),
  ),
});

const nullableString = Type.Union([Type.String(), Type.Null()]);

const Finding = Type.Object({
  severity: Type.Enum(['error', 'warning', 'info']),
  source: Type.Enum(['yaml', 'schema', 'cel', 'operator', 'reference', 'cluster']),
  code: Type.String(),
  path: Type.Array(Type.Union([Type.String(), Type.Integer()])),
  line: Type.Integer(),
  column: Type.Integer(),
  message: Type.String(),
});

export const ValidateReport = Type.Object({
  documents: Type.Array(
    Type.Object({
      file: Type.String(),
      index: Type.Integer(),
      apiVersion: nullableString,
      kind: nullableString,
      name: nullableString,
      findings: Type.Array(Finding),
    }),
  ),
});
