import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { MessageText } from '../src/findings/message-text.tsx';

const drawn = (text) => renderToStaticMarkup(createElement(MessageText, { text })).replace(/ class="[^"]*"/g, '');

test('a quoted rule is code, and stays text', () => {
  expect(drawn('The rule `a <b> c` fails (`x`).')).toBe('The rule <code>a &lt;b&gt; c</code> fails (<code>x</code>).');
});

test("a pattern's own backticks are kept", () => {
  const message = 'name must match ^[a`b][c`d]$';
  expect(drawn(message)).toBe(message);
});
