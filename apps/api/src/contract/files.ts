import Type, { type Static } from 'typebox';

const path = Type.String({ minLength: 1, description: 'Absolute.' });
const name = Type.String({ description: 'The path to show, from the folder that holds all that was opened.' });
const version = Type.String({ description: "Stands for the file's bytes." });

export const DiskFile = Type.Object({ path, name, text: Type.String(), version });
export type DiskFile = Static<typeof DiskFile>;

export const FileList = Type.Object({
  files: Type.Array(DiskFile),
  skipped: Type.Array(Type.Object({ path, name, reason: Type.String() })),
  otherNames: Type.Array(name, { description: 'Files that are not YAML or JSON, which a kustomization may name.' }),
  roots: Type.Array(Type.Object({ path, name }), { description: 'The opened folders, where new files may go.' }),
});
export type FileList = Static<typeof FileList>;

export const SaveRequest = Type.Object({
  path,
  text: Type.String(),
  version: Type.Union([Type.String(), Type.Null()], { description: 'The version last read, or null for a new file.' }),
});
export type SaveRequest = Static<typeof SaveRequest>;

export const SavedFile = Type.Object({ path, name, version });
export type SavedFile = Static<typeof SavedFile>;

const UncommittedFile = Type.Object({
  path,
  name,
  committed: Type.Union([Type.String(), Type.Null()], { description: 'Its text in HEAD, or null for a new file.' }),
  deleted: Type.Boolean(),
});
export type UncommittedFile = Static<typeof UncommittedFile>;

export const Uncommitted = Type.Object({
  commit: Type.Optional(Type.String({ description: "The id of git's HEAD." })),
  reason: Type.Optional(Type.String({ description: 'Why there is no commit to compare with.' })),
  files: Type.Array(UncommittedFile),
});
export type Uncommitted = Static<typeof Uncommitted>;
