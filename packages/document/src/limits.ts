/** Past any of these, text is refused. They are the same in the page, the API and the command. */
export const LIMITS = {
  /** Of one file, as UTF-8. */
  fileBytes: 32 * 1024 * 1024,
  /** In one file, counting each item of a `List`. */
  documents: 10_000,
  /** Maps and lists inside one another. */
  nesting: 200,
  /** Characters that the aliases of one file may add when they are written out. */
  aliasExpansion: 8_000_000,
  /** Keys and values in one document, which bounds memory. The API server's 3 MiB holds a third of this at most. */
  nodes: 5_000_000,
} as const;
