import fc from 'fast-check';

const AWKWARD = [
  ...[
    'no',
    'on',
    'y',
    '~',
    '',
    ' ',
    '089',
    '1_000',
    '1e3',
    '0x1F',
    '.inf',
    '<<',
    '=',
    '12:30',
    '2031-04-05',
    '-',
    '---',
  ],
  ...[
    'a: b',
    'a #b',
    'a,b',
    '[a',
    '{{ x }}',
    '*a',
    "it's",
    '"',
    '\\',
    'a?b',
    ':a',
    'a:',
    'a\tb',
    '\r\n',
    '\u0085',
    '\uFFFD',
  ],
  ...['a\nb', 'a\n', 'a\n\n', '\na', ' a\nb', 'a\n b\n', 'a\n \n', '\ta\n', '# a\n---\n', '__proto__', 'é😀'],
];
const strings = fc.oneof(fc.constantFrom(...AWKWARD), fc.string(), fc.string({ unit: 'binary', maxLength: 4 }));

const scalars = fc.oneof(
  { arbitrary: strings, weight: 4 },
  fc.constantFrom(null, true, false, 0, -1.5, 1e21, 1e-7, 9007199254740993n),
  fc.integer(),
);

export const values = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    scalars,
    fc.array(tie('value'), { maxLength: 3 }),
    fc.array(fc.tuple(strings, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
  ),
})).value;

/** YAML as people write it: comments, blank lines, anchors, merge keys, flow style, block scalars and CRLF. */
export const yamlTexts = ({ anchors }) =>
  fc.gen().map((gen) => new Author((max) => gen(fc.nat, max), anchors).document());

const SCALARS = ['a', 'two words', '0640', 'no', '1.10', '"quoted"', "'single'", '""', '~', '!!str 1', 'http://a/b#c'];
const KEYS = ['a', 'b', 'c', 'name', 'x.io/y', '"q k"', 'on'];

class Author {
  maps = [];
  others = [];
  count = 0;

  constructor(nat, anchors) {
    this.nat = nat;
    this.anchors = anchors;
    this.indent = this.pick([2, 4, 3]);
    this.listIndent = this.pick([0, this.indent]);
  }

  pick = (options) => options[this.nat(options.length - 1)];
  chance = (oneIn) => this.nat(oneIn - 1) === oneIn - 1;
  several = (make) => Array.from({ length: 1 + this.nat(2) }, make);
  comment = () => (this.chance(4) ? `  # c${this.count++}` : '');

  document() {
    const base = this.anchors ? ['base: &base', ...this.map(this.indent, 2)] : [];
    if (this.anchors) this.maps.push('base');
    const lines = [...base, ...this.map(0, 0), 'spec:', ...this.map(this.indent, 1)];
    const text = `${this.chance(4) ? '# head\n---\n' : ''}${lines.join('\n')}${this.chance(5) ? '' : '\n'}`;
    return this.chance(3) ? text.replaceAll('\n', '\r\n') : text;
  }

  keys() {
    const keys = [...new Set(this.several(() => this.pick(KEYS)))];
    return this.maps.length > 0 && this.chance(2) ? keys.toSpliced(this.nat(1), 0, '<<') : keys;
  }

  merged = () => (this.chance(4) ? `[*${this.pick(this.maps)}, *${this.pick(this.maps)}]` : `*${this.pick(this.maps)}`);
  above = (pad) => [...(this.chance(6) ? [''] : []), ...(this.chance(5) ? [`${pad}# c${this.count++}`] : [])];

  map(column, depth) {
    const pad = ' '.repeat(column);
    return this.keys().flatMap((key, i, keys) => {
      // A merge may override the key above it. Anchors and aliases in such dead text can make an edit be refused.
      const simple = key === '<<' ? this.merged() : keys[i + 1] === '<<' && 'above';
      const [head, ...body] = simple ? [` ${simple}`] : this.value(column, depth, false);
      return [...this.above(pad), `${pad}${key}:${head}`, ...body];
    });
  }

  list(column, depth) {
    const pad = ' '.repeat(column);
    return this.several(() => {
      const [head, ...body] = this.value(column, depth, true);
      return [...this.above(pad), `${pad}-${head}`, ...body];
    }).flat();
  }

  value(column, depth, isItem) {
    const known = [...this.maps, ...this.others];
    if (known.length > 0 && this.chance(5)) return [` *${this.pick(known)}${this.comment()}`];
    const kind = this.pick([
      'scalar',
      'empty',
      'block',
      'flow',
      'spread',
      ...(depth < 3 ? ['map', 'map', 'list', 'list'] : []),
    ]);
    const anchor = this.anchors && this.chance(3) ? `n${this.count++}` : '';
    const [head, ...body] = this.content(kind, column, depth, isItem, !anchor);
    if (anchor) (kind === 'map' ? this.maps : this.others).push(anchor);
    return [anchor ? ` &${anchor}${head}` : head, ...body];
  }

  content(kind, column, depth, isItem, mayShareLine) {
    const inner = ' '.repeat(column + 2);
    if (kind === 'scalar')
      return this.chance(8) ? [' folded', `${inner}plain`] : [` ${this.pick(SCALARS)}${this.comment()}`];
    if (kind === 'empty') return [this.pick(['', ' {}', ' []']) + this.comment()];
    if (kind === 'flow') return [` ${this.flow(depth)}${this.comment()}`];
    if (kind === 'spread') {
      const items = this.several(() => this.flowValue(depth));
      const comma = (i) => (i < items.length - 1 || this.chance(2) ? ',' : '');
      return [' [', ...items.map((item, i) => inner + item + comma(i) + this.comment()), `${' '.repeat(column)}]`];
    }
    if (kind === 'block') {
      const lines = this.pick([['one'], ['one', '', '  # two'], ['a: b', '---']]);
      return [
        ` ${this.pick(['|', '|+', '|-', '>', '>-', '|2'])}${this.comment()}`,
        ...lines.map((line) => line && inner + line),
      ];
    }
    const step = isItem ? 2 : kind === 'list' ? this.listIndent : this.indent;
    const [first, ...rest] = this[kind](column + step, depth + 1);
    if (isItem && mayShareLine && /^ *[^ #]/.test(first)) return [` ${first.trimStart()}`, ...rest];
    return [this.comment(), first, ...rest];
  }

  flow(depth) {
    if (this.chance(2)) return `[${this.several(() => this.flowValue(depth)).join(', ')}]`;
    const pad = this.pick(['', ' ']);
    const value = (key, next) => (key === '<<' ? this.merged() : next === '<<' ? 'above' : this.flowValue(depth));
    const entries = this.keys().map((key, i, keys) => `${key}: ${value(key, keys[i + 1])}`);
    return `{${pad}${entries.join(', ')}${pad}}`;
  }

  flowValue(depth) {
    if (this.maps.length > 0 && this.chance(5)) return `*${this.pick(this.maps)}`;
    return depth < 3 && this.chance(3) ? this.flow(depth + 1) : this.pick([...SCALARS, '{}']);
  }
}
