import Type from 'typebox';

const name = Type.String({ description: 'From the folder that holds all that was opened.' });
const optionalString = Type.Optional(Type.String());

export const BuildRequest = Type.Object({
  recipe: Type.Union([
    Type.Object({
      tool: Type.Literal('kustomize'),
      folder: name,
      additions: Type.Optional(Type.String({ description: "JSON: fields to add to the folder's kustomization." })),
    }),
    Type.Object({
      tool: Type.Literal('helm'),
      folder: name,
      release: Type.String(),
      namespace: optionalString,
      kubernetesVersion: optionalString,
      valuesFiles: Type.Array(name),
      values: Type.Optional(Type.String({ description: 'YAML, laid over the files.' })),
      parameters: Type.Optional(Type.Array(Type.String({ description: 'NAME=VALUE' }))),
    }),
  ]),
  unsaved: Type.Array(Type.Object({ name, text: Type.String() }), {
    description: 'Texts that take the place of files on disk.',
  }),
});

export const BuildAnswer = Type.Object({
  output: Type.Optional(
    Type.String({
      description: "The program's YAML, which names each object's file. Absent when there are obstacles.",
    }),
  ),
  obstacles: Type.Array(
    Type.Object({
      cause: Type.String(),
      detail: Type.String(),
      file: Type.Optional(name),
      field: Type.Optional(Type.Array(Type.Union([Type.String(), Type.Integer()]))),
    }),
  ),
});

export const RepositoryAnswer = Type.Object({
  base: Type.String({ description: 'The folder that holds all that was opened, with `/` between its parts.' }),
  settings: Type.Object({
    kubernetesVersion: optionalString,
    variables: Type.Optional(Type.Record(Type.String(), Type.String())),
    rules: Type.Optional(Type.Record(Type.String(), Type.Enum(['error', 'warning', 'info', 'off']))),
  }),
});

export const TemplateList = Type.Object({
  templates: Type.Array(Type.Object({ name: Type.String(), text: Type.String() })),
});
