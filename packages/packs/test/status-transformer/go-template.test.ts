import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldNames } from '../../src/kit/go-template/lex.ts';
import { render } from '../../src/kit/go-template/render.ts';

const DATA = new Map([
  ['Error', 'no <é>'],
  ['Empty', ''],
  ['Code', '42'],
]);

const RENDERED = [
  ['a {{.Error}} }} b', 'a no <é> }} b'],
  ['a \n{{- .Code -}}\n b {{- /* c */ -}} d', 'a42bd'],
  ['{{ .Other }} {{ .Other.Deeper }} {{ index . "Other" }}.', '<no value> <no value> .'],
  ['{{ if .Empty }}a{{ else if eq .Code "1" "42" }}b{{ else }}c{{ end }}', 'b'],
  ['{{ with .Empty }}a{{ else with .Code }}{{ . }}{{ $.Code }}{{ end }}', '4242'],
  ['{{ range $k, $v := . }}{{ if not $v }}{{ continue }}{{ end }}{{ $k }}={{ . }};{{ end }}', 'Code=42;Error=no <é>;'],
  ['{{ range . }}{{ . }}{{ break }}{{ end }}', '42'],
  ['{{ $a := 1 }}{{ if true }}{{ $a = 2 }}{{ $a := 3 }}{{ end }}{{ $a }}', '2'],
  ['{{ or .Empty .Other "none" }} {{ and .Empty (len 1) }}.', 'none .'],
  ['{{ .Error | printf "%.2s|%q|%d%%|%v" .Error .Code (len .Error) }}', 'no|"42"|7%|no <é>'],
  ['{{ print 1 2 "a" 3 }} {{ slice .Error 0 2 }} {{ "\\x41\\t" }}{{ `\\t` }}', '1 2a3 no A\t\\t'],
  ['{{ html .Error }} {{ urlquery .Error }}', 'no &lt;é&gt; no+%3C%C3%A9%3E'],
  ['{{ . }}', 'map[Code:42 Empty: Error:no <é>]'],
];

const INVALID = [
  '{{ .Error',
  '{{ .Error }',
  '{{ }}',
  '{{ Error }}',
  '{{ .my-name }}',
  '{{ "a }}',
  '{{ (.Error }}',
  '{{ $a }}',
  '{{ if .Error }}',
  '{{ end }}',
  '{{ break }}',
  '{{ .Error | "a" }}',
  '{{ /* a */ }}',
  '{{ .Error .Code }}',
  '{{ eq .Code 42 }}',
  '{{ len }}',
  '{{ range .Error }}{{ end }}',
  '{{ if false }}{{ upper . }}{{ end }}',
];

test.each(RENDERED)('renders %j', (source, text) => {
  expect(render(source, DATA)).toEqual({ text });
});

test.each(INVALID)('refuses %j', (source) => {
  expect(render(source, DATA).failure).toBe('invalid');
});

test.each([
  '{{ js .Error }}',
  '{{ 1.5 }}',
  '{{ printf "%x" .Code }}',
  '{{ define "a" }}b{{ end }}{{ template "a" }}',
  `{{ ${'('.repeat(5000)}1${')'.repeat(5000)} }}`,
  `{{ $a := "aa" }}${'{{ $a = print $a $a }}'.repeat(60)}`,
  `${'{{ range $ }}'.repeat(60)}${'{{ end }}'.repeat(60)}`,
])('says that it cannot render a valid template (%#)', (source) => {
  expect(render(source, DATA).failure).toBe('unsupported');
});

const text = fc.string().filter((value) => !value.includes('{'));

test('text and captures come out as they went in', () => {
  const piece = fc.tuple(
    text,
    fc.string({ unit: 'binary' }),
    fc.constantFrom('{{.N}}', '{{ $.N }}', '{{ .N | print }}', '{{ (index . "N") }}'),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const source = pieces.map(([before, , action], i) => before + action.replace('N', `N${i}`)).join('');
      const data = new Map(pieces.map(([, value], i) => [`N${i}`, value]));
      expect(render(source, data)).toEqual({ text: pieces.map(([before, value]) => before + value).join('') });
      expect(fieldNames(source)).toEqual(pieces.flatMap(([, , action], i) => (action.includes('.N') ? [`N${i}`] : [])));
    }),
    { seed: 7 },
  );
});

test('any damage to a template gives a text or a reason, never a crash', () => {
  const damage = fc.tuple(
    fc.constantFrom(...RENDERED),
    fc.nat(90),
    fc.nat(4),
    fc.constantFrom('', ...'{}().$|"`\'\\-=,1 '),
  );
  fc.assert(
    fc.property(damage, ([[source], at, length, insert]) => {
      const result = render(source.slice(0, at) + insert + source.slice(at + length), DATA);
      expect(result.text ?? result.reason).not.toMatch(/undefined|\[object|NaN/);
    }),
    { seed: 7, numRuns: 3000 },
  );
});
