/** How new text is written, so that it looks like the text around it. */
export interface Style {
  /** Spaces for each level of a block map. */
  readonly indent: number;
  /** Spaces from a key to the dashes of its list. */
  readonly listIndent: number;
  /** For strings that need quotes. */
  readonly quote: '"' | "'";
  /** Set where a string gets quotes whether it needs them or not. */
  readonly alwaysQuote?: Style['quote'];
  /** What stands inside the braces of a flow map: nothing, or a space. */
  readonly padding: string;
  /** False where a `|` block would take in the lines that follow it. */
  readonly blockScalars: boolean;
  /** In JSON, one level of indentation; empty for JSON on one line. Undefined in YAML. */
  readonly json: string | undefined;
}

export const DEFAULT_STYLE: Style = {
  indent: 2,
  listIndent: 2,
  quote: '"',
  padding: '',
  blockScalars: true,
  json: undefined,
};
