const RAW_STRING = /(?:[bB]?[rR]|[rR][bB])(?:"""[\s\S]*?"""|'''[\s\S]*?'''|"[^"]*"|'[^']*')/;
const STRING = /[bB]?(?:"""(?:\\[\s\S]|[^\\])*?"""|'''(?:\\[\s\S]|[^\\])*?'''|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/;
const OTHER = /\/\/[^\n]*|\s+|\w+|[=!<>]=|&&|\|\||[\s\S]/;
const TOKEN = new RegExp([RAW_STRING, STRING, OTHER].map(({ source }) => source).join('|'), 'g');

/** Cuts a CEL expression into tokens that join to the same text. A string or a comment is one token. */
export function tokenize(expression: string): string[] {
  return expression.match(TOKEN) ?? [];
}

export function isBlank(token: string): boolean {
  return /^(\s|\/\/)/.test(token);
}
