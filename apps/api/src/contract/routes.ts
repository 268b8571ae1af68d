import type { BuildResult, Recipe, UnsavedFile } from '@formwork/repository/builds';
import type { KindDefinition } from '@formwork/schemas';
import type { Static } from 'typebox';
import type { ApplyEvent, ApplyRequest, OpenRequest, OpenResponse, WatchEvent, WatchRequest } from './apply.ts';
import type {
  ClusterKindQuery,
  ClusterKinds,
  ContextQuery,
  KeyList,
  KeysQuery,
  NamespaceList,
  NodeList,
  ObjectList,
  ObjectsQuery,
  PageQuery,
} from './cluster.ts';
import type { FileList, SavedFile, SaveRequest, Uncommitted } from './files.ts';
import type { KindList, KindQuery } from './kinds.ts';
import type { RepositoryAnswer, TemplateList } from './repository.ts';
import type { LocationRequest, SchemaRequest } from './schemas.ts';
import type { Health, Session } from './session.ts';

/** The routes under `/api/v1` that the page calls and that answer with one JSON value. */
export interface JsonRoutes {
  'GET session': { answer: Session };
  'GET kinds': { answer: KindList };
  'GET definition': { query: Static<typeof KindQuery>; answer: KindDefinition };
  'POST schemas/kinds': { body: LocationRequest; answer: KindList };
  'POST schemas/find': { body: SchemaRequest; answer: { definitions: KindDefinition[] } };
  'GET files': { answer: FileList };
  'GET uncommitted': { answer: Uncommitted };
  'GET repository': { answer: Static<typeof RepositoryAnswer> };
  'GET templates': { answer: Static<typeof TemplateList> };
  'POST builds': { body: { recipe: Recipe; unsaved: readonly UnsavedFile[] }; answer: BuildResult };
  'PUT files': { body: SaveRequest; answer: SavedFile };
  'GET cluster/ping': { query: Static<typeof ContextQuery>; answer: Static<typeof Health> };
  'GET cluster/kinds': { query: Static<typeof ContextQuery>; answer: ClusterKinds };
  'GET cluster/definition': { query: Static<typeof ClusterKindQuery>; answer: KindDefinition };
  'GET cluster/namespaces': { query: Static<typeof PageQuery>; answer: NamespaceList };
  'GET cluster/nodes': { query: Static<typeof PageQuery>; answer: NodeList };
  'GET cluster/objects': { query: Static<typeof ObjectsQuery>; answer: ObjectList };
  'GET cluster/keys': { query: Static<typeof KeysQuery>; answer: KeyList };
  'POST cluster/open': { body: OpenRequest; answer: OpenResponse };
}

/** Those that answer with one JSON value a line. */
export interface StreamRoutes {
  'POST cluster/preview': { body: ApplyRequest; answer: ApplyEvent };
  'POST cluster/apply': { body: ApplyRequest; answer: ApplyEvent };
  'POST cluster/watch': { body: WatchRequest; answer: WatchEvent };
}
