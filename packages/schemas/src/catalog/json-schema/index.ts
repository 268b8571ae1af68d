export { definitionFromJsonSchema } from './read-json-schema.ts';
export { writeJsonSchema } from './write-json-schema.ts';
