const CHARACTERS: Readonly<Record<string, string>> = { underscores: '__', dot: '.', dash: '-', slash: '/' };
const RESERVED =
  /^__(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)__$/;

/** The property that a name in a rule stands for: `max__dash__age` is `max-age`, and `__if__` is `if`. */
export function unescapeName(name: string): string {
  if (!name.includes('__')) return name;
  return (
    RESERVED.exec(name)?.[1] ??
    name.replace(/__(underscores|dot|dash|slash)__/g, (written, word: string) => CHARACTERS[word] ?? written)
  );
}
