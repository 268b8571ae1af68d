import { describe, expect, test } from 'vitest';
import { decodeText, fromJson, parseFile, parseValue, positionAt, toJson } from '../src/index.ts';

const valuesOf = (text) => parseFile(text).documents.map(({ content }) => content.value);
function problemOf(text) {
  const file = parseFile(text);
  const { start, content } = file.documents[0];
  const [{ code, message, range }] = content.problems;
  return { code, message, line: positionAt(file, start + range.start).line };
}

describe('values', () => {
  test.each([
    ['[on, y, no, "off", tRue, ~]', [true, true, false, 'off', 'tRue', null]],
    ['[0640, 0o640, 089, 1_000, 1e3, 1.10, -0, 0x1F]', [416, 416, 89, 1000, 1000, 1.1, 0, 31]],
    ['[2031-04-05, 12:30, =, 1e999]', ['2031-04-05', '12:30', '=', '1e999']],
    ['[9007199254740993, 9223372036854775808, 1e18]', [9007199254740993n, 2 ** 63, 10n ** 18n]],
    ['{on: a, 0x10: b, 1.10: c, 1e6: d}', { true: 'a', 16: 'b', 1.1: 'c', '1e+06': 'd' }],
    ['{a: 1, <<: [{a: 2, b: 1}, {b: 2, c: 1}], c: 3}', { a: 2, b: 1, c: 3 }],
    ['args: [\n  cat, -,\n]', { args: ['cat', '-'] }],
    ['a: |\n  no final line break', { a: 'no final line break\n' }],
    ['"a \\\n\n \n  b\\\\\n\n c\\\r\n\r\n d"', 'a \n\nb\\\nc\nd'],
    ['# nothing', null],
  ])('%j is read as kubectl reads it', (text, value) => {
    expect(parseValue(text)).toEqual({ ok: true, value });
  });

  test('__proto__ is a key like any other', () => {
    for (const text of ['__proto__: {a: 1}', '{"__proto__": {"a": 1}}', '<<: {__proto__: {a: 1}}']) {
      expect(toJson(valuesOf(text)[0])).toBe('{"__proto__":{"a":1}}');
    }
  });

  test('JSON keeps long integers exact, and digits in strings as they are', () => {
    const text = '{"a":[9007199254740993,-9223372036854775808,0.1234567890123456],"b":"\\\\","c":"9007199254740993"}';
    expect(toJson(fromJson(text))).toBe(text);
    expect(toJson(valuesOf(text)[0])).toBe(text);
    expect(() => fromJson('{9007199254740993: 1}')).toThrow(SyntaxError);
  });
});

describe('documents', () => {
  test('Helm output skips empty documents, unpacks a List and keeps an indented separator', () => {
    const text = `---
# Source: demo/templates/disabled.yaml
---
apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: a}}
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: b}
    data:
      page: |
        ---
        {{ text }}
---
`;
    expect(valuesOf(text)).toMatchObject([{ metadata: { name: 'a' } }, { data: { page: '---\n{{ text }}\n' } }]);
    expect(valuesOf(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(valuesOf(text));
  });

  test('a typed list lends its type, and a kind that only ends in List stays whole', () => {
    expect(valuesOf('{"apiVersion": "a/v1", "kind": "IssuerList", "items": [{"spec": 1}]}')).toEqual([
      { apiVersion: 'a/v1', kind: 'Issuer', spec: 1 },
    ]);
    expect(valuesOf('kind: AllowList\nspec: {}')).toEqual([{ kind: 'AllowList', spec: {} }]);
    expect(valuesOf('kind: List\nitems: []')).toEqual([]);
  });

  test('a JSON stream gives a document for each object', () => {
    expect(valuesOf('{"a": "}{"}{"b": 1}\n{"c": 2}\n')).toEqual([{ a: '}{' }, { b: 1 }, { c: 2 }]);
  });

  test('a broken document does not stop the others', () => {
    expect(valuesOf('a: "open\n--- # two\nb: 1\n...\n---\nnull\n--- c: 1\n---\nd: 1')).toEqual([
      undefined,
      { b: 1 },
      undefined,
      { d: 1 },
    ]);
  });
});

describe('problems', () => {
  test.each([
    ['```yaml\na: 1\n```', 'Markdown', '```'],
    ['a: 1\n```\n', 'Markdown', '```'],
    ['a:\n<<<<<<< HEAD\n  b: 1\n=======\n', 'merge conflict', '<<<<<<<'],
    ['a:\u00A01\nb: 2', 'no-break space', '\u00A0'],
    ['a:\u00A0\n  b: 2', 'no-break space', '\u00A0'],
    ['{\n  // note\n  "a": 1\n}', 'comments', '//'],
    ['{\n  "a": "http://b" /* note */\n}', 'comments', '/*'],
  ])('%j names the stray text', (text, cause, marked) => {
    const [{ message, range }] = parseFile(text).documents[0].content.problems;
    expect([message, text.slice(range.start, range.end)]).toEqual([expect.stringContaining(cause), marked]);
  });

  test.each([
    ['a: 1\nname: {{ .Values.name }}', 'helm-template', 2],
    ['a: 1\nname: {{ .Release.Name }}-web', 'helm-template', 2],
    ['{{- if .Values.on }}\na: 1\n{{- end }}', 'helm-template', 1],
    ['a:\n  {{ toYaml .x }}\n  b: 1', 'helm-template', 2],
    ['{{/*\nA: helper\n*/}}\na: 1', 'helm-template', 1],
    ['a: "{{ rendered }}"\nb: c: d', 'syntax', 2],
    ['a:\n\tb: 1', 'tab-indent', 2],
    ['a:\n  b: 1\n\tc: 1', 'tab-indent', 3],
    ['a:\n\t- b', 'tab-indent', 2],
    ['a: "1"\n\t\nb: 1', 'tab-indent', 2],
    ['a: 1\nb: 2\na: 3', 'duplicate-key', 3],
    ['on: 1\n"true": 2', 'duplicate-key', 2],
    ['a: &a {9000: x}\nb:\n  <<: *a\n  "9000": z', 'duplicate-key', 4],
    ['"true": 1\n<<: {<<: {y: 2}}', 'duplicate-key', 2],
    ['{"a": 1,\n"a": 2}', 'duplicate-key', 2],
    ['{"a":\n1e999}', 'unsupported-value', 2],
    ['a: 1\nb: .inf', 'unsupported-value', 2],
    ['a: 1\nb: *.example.com', 'syntax', 2],
    ['a: "open\nb: 1\nc: 2\n', 'syntax', 1],
    ['a: "open\nb: "shut"\n', 'syntax', 2],
    ['a: 1\nb: \u001b[0m', 'syntax', 2],
    ['a: &a [*a]', 'alias-expansion', 1],
  ])('%j gives %s on line %i', (text, code, line) => {
    expect(problemOf(text)).toMatchObject({ code, line });
  });

  test('no message quotes a value', () => {
    for (const value of ['!CANARY!x y', '*CANARY', '"CANARY\\q"', 'CANARY: a', '!!int CANARY', '[CANARY?]']) {
      expect(problemOf(`password: ${value}`).message).not.toContain('CANARY');
    }
  });

  test('UTF-8 and UTF-16 with a mark are read, and other encodings are named', () => {
    const text = 'a: café\n';
    const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
    for (const bytes of [Buffer.from(`\uFEFF${text}`), utf16, Buffer.from(utf16).swap16()])
      expect(decodeText(bytes)).toBe(text);
    expect(problemOf(decodeText(Buffer.from(text, 'latin1'))).message).toMatch(/not UTF-8/);
    expect(problemOf(decodeText(Buffer.from(text, 'utf16le'))).message).toMatch(/UTF-16 with no byte order mark/);
  });
});

describe('parsing again', () => {
  test('other documents keep their content, and other subtrees their identity', () => {
    const before = parseFile('a: 1\n---\nkeep: {x: 1}\nlist:\n- {p: 1}\n- {q: 1}\n---\nc: 1\n');
    const after = parseFile(before.text.replace('list:', 'list:\n- new'), before);
    const [old, fresh] = [before, after].map(({ documents }) => documents.map(({ content }) => content));
    expect(fresh.map((content, i) => content === old[i])).toEqual([true, false, true]);
    expect(fresh[1].value.keep).toBe(old[1].value.keep);
    expect(fresh[1].value.list[2]).toBe(old[1].value.list[1]);
  });

  test('the other items of a List keep their content', () => {
    const before = parseFile('kind: WidgetList\nitems:\n- a: 1\n- b: 1\n');
    const after = parseFile(before.text.replace('a: 1', 'a: 22'), before);
    expect(after.documents.map(({ content }, i) => content === before.documents[i].content)).toEqual([false, true]);
  });
});
