/** Made at build time by `scripts/lib/kubernetes-help.mjs`. Its keys are the type names of `types.json`. */
declare module 'virtual:kubernetes-help' {
  /** By type, then by field. A type's own text is under the empty name. */
  export type Help = Readonly<Record<string, Readonly<Record<string, string>>>>;
  export const kindDescriptions: Readonly<Record<string, string>>;
  /** By the first part of a type's name, such as `CoreV1`. */
  export const helpByGroup: Readonly<Record<string, () => Promise<{ default: Help }>>>;
}

/** `daily-types` has the kinds of daily use and all that they refer to, and `other-types` the rest of `types.json`. */
declare module 'virtual:kubernetes-help/*-types' {
  const types: import('@formwork/document').ValueMap;
  export default types;
}
