/** Trimmed text, by the id of its question. */
export type Answers = Readonly<Record<string, string>>;

/** One value that a template or an action asks for before it writes anything. */
export interface Question {
  readonly id: string;
  readonly label: string;
  readonly help?: string;
  /** Shown in the empty input, and never taken for an answer. */
  readonly example?: string;
  readonly initial?: string;
  readonly optional?: true;
  /** The only answers. The first is chosen at the start. */
  readonly options?: readonly { readonly value: string; readonly label: string }[];
  isAsked?(answers: Answers): boolean;
  /** What is wrong with an answer that is not empty. */
  check?(text: string, answers: Answers): string | undefined;
}
