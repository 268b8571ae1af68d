import { expect, test } from 'vitest';
import { descriptionParts } from '../src/ui/description-parts.ts';

const marked = (text: string) => descriptionParts(text).filter(({ type }) => type !== 'text');

test('code and links are read, and the text between them is kept', () => {
  expect(descriptionParts('Set `a: b`. See [the docs](https://example.com/a_(b)) or http://example.org/x.')).toEqual([
    { type: 'text', text: 'Set ' },
    { type: 'code', text: 'a: b' },
    { type: 'text', text: '. See ' },
    { type: 'link', text: 'the docs', url: 'https://example.com/a_(b)' },
    { type: 'text', text: ' or ' },
    { type: 'link', text: 'http://example.org/x', url: 'http://example.org/x' },
    { type: 'text', text: '.' },
  ]);
  expect(marked('So:\n```yaml\na:\n  b: https://example.com\n```')).toEqual([
    { type: 'block', text: 'a:\n  b: https://example.com' },
  ]);
});

test.each([
  '[run](javascript:alert(1))',
  '[run](command:editor.action.selectAll)',
  '<img src=x onerror=alert(1)> **bold**',
  'https://example.com@example.org/',
  'https://<host>/path',
  'an unclosed ` mark',
])('%s stays text', (text) => {
  expect(descriptionParts(text)).toEqual([{ type: 'text', text }]);
});

test('a link that is labelled as another site names its own', () => {
  expect(marked('[kubernetes.io](https://example.com/)')[0].text).toBe('kubernetes.io (example.com)');
});
