// Where a token ends. These compare character codes, because a survey passes over tens of millions of them.

export const LINE_FEED = 10;
export const SPACE = 32;
export const HASH = 35;
const COLON = 58;
const BACKSLASH = 92;
/** A pattern is quicker than a loop over a long run of characters, and slower to start. */
const ORDINARY = /[^\s:,[\]{}]*/y;
const SHORT_VALUE = 4;
const FLOW_MARKS = new Uint8Array(128).map((_, at) => Number(',[]{}'.includes(String.fromCharCode(at))));

/** True for white space, and past the end of the text. */
export function isBlankAt(text: string, at: number): boolean {
  return at >= text.length || text.charCodeAt(at) <= SPACE;
}

function isFlowMark(char: number): boolean {
  return char < FLOW_MARKS.length && FLOW_MARKS[char] === 1;
}

/** After an anchor, an alias or a tag. */
export function afterName(text: string, start: number): number {
  if (text.startsWith('!<', start)) return text.indexOf('>', start) + 1 || text.length;
  let at = start + 1;
  while (!isBlankAt(text, at) && !isFlowMark(text.charCodeAt(at))) at++;
  return at;
}

/** After the closing quote. A doubled single quote is read as the end of one string and the start of the next. */
export function afterQuoted(text: string, start: number): number {
  const quote = text[start] as string;
  for (let at = text.indexOf(quote, start + 1); at >= 0; at = text.indexOf(quote, at + 1)) {
    let slashes = 0;
    while (quote === '"' && text.charCodeAt(at - 1 - slashes) === BACKSLASH) slashes++;
    if (slashes % 2 === 0) return at + 1;
  }
  return text.length;
}

/** After an unquoted value, which goes on over the lines that are indented more than `indent`, or any in brackets. */
export function afterPlain(text: string, start: number, indent: number, inFlow: boolean): number {
  let end = start + 1;
  let line = -1;
  for (let at = end; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === LINE_FEED) line = at + 1;
    if (char <= SPACE) continue;
    if (inFlow ? isFlowMark(char) : line >= end && at - line <= indent) break;
    if ((char === HASH && at > end) || (char === COLON && isBlankAt(text, at + 1))) break;
    end = at + 1;
    if (end - start < SHORT_VALUE) continue;
    ORDINARY.lastIndex = end;
    ORDINARY.test(text);
    end = ORDINARY.lastIndex;
    at = end - 1;
  }
  return end;
}

/** After the last line of a `|` or `>` block that cannot be a comment. */
export function afterBlockScalar(text: string, start: number, indent: number): number {
  let end = afterName(text, start);
  for (let line = text.indexOf('\n', start) + 1; line > 0; ) {
    let at = line;
    while (text.charCodeAt(at) !== LINE_FEED && at < text.length && isBlankAt(text, at)) at++;
    const feed = text.indexOf('\n', at);
    if (!isBlankAt(text, at)) {
      if (at - line <= indent) break;
      if (text.charCodeAt(at) !== HASH) end = feed < 0 ? text.length : feed;
    }
    line = feed + 1;
  }
  while (isBlankAt(text, end - 1)) end--;
  return end;
}
