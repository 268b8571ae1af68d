// Rules with the verdict that kube-apiserver gives them. A unit test holds Formwork to these, and a cluster test the server.

const text = { type: 'string', maxLength: 40 };
const integer = { type: 'integer' };
const listOf = (items, more = {}) => ({ type: 'array', maxItems: 8, items, ...more });
const mapOf = (additionalProperties) => ({ type: 'object', maxProperties: 8, additionalProperties });
const objectOf = (properties, more = {}) => ({ type: 'object', properties, ...more });
const port = objectOf({ name: text, port: integer }, { required: ['name'] });
const ports = listOf(port, { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] });
const set = listOf(text, { 'x-kubernetes-list-type': 'set' });
const intOrString = { 'x-kubernetes-int-or-string': true, maxLength: 40 };
const open = { 'x-kubernetes-preserve-unknown-fields': true };

/** Each field's schema and, unless it is left unset, its value. */
const fields = {
  int: [integer, 7],
  zero: [integer, 0],
  big: [integer, 9223372036854775807n],
  ratio: [{ type: 'number' }, 2],
  yes: [{ type: 'boolean' }, true],
  text: [text, 'hello world'],
  empty: [text, ''],
  wide: [text, 'a😀é😀b'],
  unset: [text],
  gone: [objectOf({ inner: text })],
  count: [intOrString, 80],
  share: [intOrString, '25%'],
  bytes: [{ ...text, format: 'byte' }, 'aGk='],
  slashed: [{ ...text, format: 'byte' }, '+/8='],
  date: [{ ...text, format: 'date' }, '2031-04-05'],
  time: [{ ...text, format: 'date-time' }, '2031-04-05T06:07:08.5Z'],
  wait: [{ ...text, format: 'duration' }, '1h30m'],
  days: [{ ...text, format: 'duration' }, '2 days'],
  nothing: [{ ...text, nullable: true }, null],
  gaps: [listOf({ ...text, nullable: true }), ['a', null]],
  holes: [mapOf({ ...text, nullable: true }), { a: null }],
  ints: [listOf(integer), [3, 1, 2, 1]],
  none: [listOf(integer), []],
  ratios: [listOf({ type: 'number' }), [0.5, 2]],
  noRatios: [listOf({ type: 'number' }), []],
  words: [listOf(text), ['a', 'b', 'c']],
  tags: [mapOf(text), { a: 'x', 'b-c': 'y', d__dash__e: 'z' }],
  sets: [
    listOf(set),
    [
      ['a', 'b'],
      ['b', 'a'],
      ['c', 'a'],
    ],
  ],
  portLists: [
    listOf(ports),
    [
      [{ name: 'a', port: 1 }, { name: 'b' }],
      [{ name: 'b' }, { name: 'a', port: 1 }],
      [{ name: 'c' }, { name: 'a', port: 2 }],
    ],
  ],
  nested: [objectOf({ inner: objectOf({ leaf: text, other: text }) }), { inner: { leaf: 'x' } }],
  blobs: [
    listOf(objectOf({ a: text }, open)),
    [
      { a: 'x', b: [1] },
      { b: [1], a: 'x' },
      { a: 'x', b: [2] },
    ],
  ],
  template: [
    { type: 'object', 'x-kubernetes-embedded-resource': true, ...open },
    { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'p' } },
  ],
  bare: [{ type: 'object' }, {}],
  loose: [{ type: 'object', ...open }, { a: [1.5, null] }],
  'max-age': [integer, 1],
  'a.b/c': [integer, 2],
  x__y: [integer, 3],
  namespace: [text, 'ns'],
};

export const properties = Object.fromEntries(Object.entries(fields).map(([name, [schema]]) => [name, schema]));
export const spec = Object.fromEntries(
  Object.entries(fields).flatMap(([name, field]) => (field.length > 1 ? [[name, field[1]]] : [])),
);

const lines = ({ raw }) => raw[0].trim().split(/\s*\n\s*/);

const holds = lines`
  self.int / 2 == 3 && self.int % 4 == 3 && -self.int / 2 == -3
  self.big - 1 == 9223372036854775806
  self.ratio / 4.0 == 0.5 && type(self.ratio) == double
  self.int > 6.5 && self.ratio < 3 && 1u < self.int
  dyn(self.int) == 7.0 && dyn(7u) == self.int
  type(self.count) == int && type(self.share) == string
  type(self.count) == string ? self.count == '80' : self.count == 80
  self.count != '80' && self.share != 25
  self.bytes == b'hi' && size(self.bytes) == 2 && string(self.bytes) == 'hi'
  self.date == timestamp('2031-04-05T00:00:00Z') && self.date < self.time
  self.time - self.date == duration('6h7m8.5s')
  self.time + self.wait > self.time
  self.wait == duration('90m') && self.days == duration('48h')
  self.wait.getHours() == 1 && self.wait.getMinutes() == 90 && self.wait.getSeconds() == 5400
  duration('1.5s').getMilliseconds() == 1500
  self.time.getFullYear() == 2031 && self.time.getMonth() == 3 && self.time.getDate() == 5
  self.time.getDayOfMonth() == 4 && self.time.getDayOfWeek() == 6 && self.time.getDayOfYear() == 94
  self.time.getHours() == 6 && self.time.getHours('+02:00') == 8 && self.time.getMilliseconds() == 500
  string(self.time) == '2031-04-05T06:07:08.5Z' && string(self.wait) == '5400s'
  timestamp(self.int) == timestamp('1970-01-01T00:00:07Z') && int(timestamp('1970-01-01T00:01:00Z')) == 60
  type(self.wait) == google.protobuf.Duration && type(self.time) == google.protobuf.Timestamp
  type(self.words) == list && type(self.tags) == map
  !has(self.nothing) && !self.?nothing.hasValue()
  has(self.holes.a) && 'a' in self.holes && size(self.holes) == 1
  type(self.gaps[1]) == null_type && dyn(self.gaps[1]) == null
  has(self.empty) && has(self.zero) && has(self.none) && !has(self.unset)
  self.max__dash__age == 1 && self.a__dot__b__slash__c == 2 && self.x__underscores__y == 3
  self.__namespace__ == 'ns' && self.namespace == 'ns' && has(self.__namespace__)
  self.tags['b-c'] == 'y' && self.tags.d__dash__e == 'z' && !has(self.tags.b__dash__c)
  self.template.kind == 'Pod' && self.template.apiVersion == 'v1' && self.template.metadata.name == 'p'
  !has(self.template.metadata.generateName)
  self.blobs[0] == self.blobs[1] && self.blobs[0] != self.blobs[2]
  self.sets[0] == self.sets[1] && self.sets[0] != self.sets[2] && self.sets[0] == ['b', 'a']
  ['b', 'a'] != self.sets[0] && self.words != ['c', 'b', 'a']
  (self.sets[0] + self.sets[2]).map(w, w) == ['a', 'b', 'c']
  size(self.words + self.words) == 6
  self.portLists[0] == self.portLists[1] && self.portLists[0] != self.portLists[2]
  (self.portLists[0] + self.portLists[2]).map(p, p.name) == ['a', 'b', 'c']
  (self.portLists[0] + self.portLists[2])[0].port == 2
  self.portLists[0][1] in self.portLists[1] && !(self.portLists[2][1] in self.portLists[1])
  self.unset == 'x' || true
  !(self.unset == 'x' && false)
  self.ints.exists(i, 2 / (i - 3) == -1)
  !self.ints.all(i, 2 / (i - 3) == 0)
  self.ints.exists_one(i, i == 3) && !self.ints.exists_one(i, i == 1)
  self.ints.map(i, i > 1, i * 2) == [6, 4] && self.ints.filter(i, i == 1).size() == 2
  self.words.map(w, self.words.filter(v, v < w)) == [[], ['a'], ['a', 'b']]
  self.tags.all(k, size(self.tags[k]) == 1) && self.tags.exists(k, k == 'a')
  self.words.all(ip, ip.size() == 1) && self.words.all(format, format.matches('.'))
  self.words.all(w, w in ['a', 'b', 'c']) && self.int in [7] && !(self.count in ['80']) && 'b-c' in self.tags
  self.bare == self.bare && self.loose == self.loose &&  self.bare != dyn(self.nested)
  self.ints.map(i, i).size() == 4 && self.ints.map(i, [i] + self.ints)[1] == [1, 3, 1, 2, 1]
  (has(self.unset) ? self.unset : 'd') == 'd' && (has(self.gone) ? 1 : 0) + (has(self.int) ? 1 : 0) == 1
  !!self.yes && --self.int == 7 && self.int - -1 == 8 && self.int-1 == 6 && [1, 2,].size() == 2
  int(self.count) == 80 && string(self.count) == '80' && int(self.ratio * 1.3) == 2 && double(self.int) == 7.0
  quantity(string(self.count)).isGreaterThan(quantity('1')) && int(self.share.replace('%', '')) == 25
  self.text.matches(R'^\p{L}+\s') && self.text.matches("""^h""") && self.text.matches("^\x68\145")
  self.text.split(' ')[1].size() == 5 && self.text < 'i' && 'Z' < 'a' && b'a' < b'b' && false < true
  {'a': 1, 'b': 2} == {'b': 2, 'a': 1} && {1: 'x'}[1] == 'x' && {} == {} && {true: 1}[true] == 1
  (self.yes ? self.nested : self.nested).inner.leaf == 'x'
  r'\d' == '\\d' && '''a'b''' == "a'b" && '\u00e9' == 'é' && 0x10 == 16 && 1e3 == 1000.0
  '.?' + '[?' == ".?[?" // a comment with [? and '

  self.?text.hasValue() && !self.?unset.hasValue()
  self.?unset.orValue('d') == 'd' && self.?text.orValue(self.unset) == 'hello world'
  self.?gone.inner.orValue('d') == 'd' && self.?nested.inner.leaf.value() == 'x'
  !self.?nested.inner.other.hasValue() && !self.?nested.?inner.?other.hasValue()
  has(self.?nested.inner.leaf) && !has(self.?gone.inner)
  self.tags[?'a'] in [optional.of('x')] && self.tags[?'q'] in [optional.none()] && !(self.?text in [optional.none()])
  self.words[?1].value() == 'b' && !self.words[?5].hasValue() && !self.?words[5].hasValue()
  self.tags[?self.yes ? 'a' : 'q'].hasValue()
  self.?unset.or(self.?text).value() == self.text
  self.?text.optMap(t, size(t)).value() == 11 && !self.?unset.optMap(t, size(t)).hasValue()
  self.?nested.optFlatMap(n, n.?inner.?leaf).value() == 'x'
  [?self.?unset, ?self.?text, 'z'] == ['hello world', 'z']
  {?'a': self.?unset, ?'b': self.?empty, 'c': 'z'} == {'b': '', 'c': 'z'}
  !optional.ofNonZeroValue(self.empty).hasValue() && !optional.ofNonZeroValue(self.zero).hasValue()
  optional.ofNonZeroValue(self.none).hasValue() && !optional.ofNonZeroValue([]).hasValue() && optional.ofNonZeroValue(self.int).hasValue()
  self.words.first().value() == 'a' && self.words.last().value() == 'c' && !self.none.last().hasValue()
  optional.unwrap([self.?unset, self.?empty]) == [''] && [self.?unset].unwrapOpt() == []
  type(self.?text) == optional_type

  self.ints.all(i, v, self.ints[i] == v) && self.tags.all(k, v, self.tags[k] == v)
  self.words.exists(i, v, i == 2 && v == 'c') && !self.tags.exists(k, v, k == v)
  self.ints.existsOne(i, v, v == 1 && i > 1) && !self.ints.exists_one(i, v, v == 1)
  self.words.all(i, a, self.words.all(j, b, i == j || a != b))
  self.ints.transformList(i, v, i * v) == [0, 1, 4, 3] && self.ints.transformList(i, v, v > 1, i) == [0, 2]
  self.words.transformMap(i, v, v + v) == {0: 'aa', 1: 'bb', 2: 'cc'}
  self.tags.transformMap(k, v, k == 'a', size(v)) == {'a': 1}
  self.words.transformMapEntry(i, v, {v: i}) == {'a': 0, 'b': 1, 'c': 2}
  self.words.transformMapEntry(i, v, i > 1, {v: i}) == {'c': 2}

  size(self.wide) == 5 && self.wide.charAt(1) == '😀' && self.wide.charAt(5) == ''
  self.wide.indexOf('b') == 4 && self.wide.lastIndexOf('😀') == 3 && self.wide.indexOf('😀', 2) == 3
  self.wide.substring(1, 3) == '😀é' && self.wide.substring(5) == '' && self.wide.split('').size() == 5
  self.text.lastIndexOf('o', 6) == 4 && self.text.indexOf('') == 0 && self.text.lastIndexOf('') == 11
  self.text.split('o', 2) == ['hell', ' world'] && self.text.split('o', 0) == [] && self.text.split('o', -1).size() == 3
  self.empty.split(',') == [''] && self.empty.split('') == []
  self.text.replace('l', 'L', 2) == 'heLLo world' && self.text.replace('l', '$&', -1) == 'he$&$&o wor$&d'
  'ab'.replace('', '-') == '-a-b-' && 'ab'.replace('', '-', 2) == '-a-b' && 'ab'.replace('a', '-', 0) == 'ab'
  'Éa'.upperAscii() == 'ÉA' && 'ÉA'.lowerAscii() == 'Éa' && ' \t a\n'.trim() == 'a'
  self.words.join('-') == 'a-b-c' && self.words.join() == 'abc'
  self.text.startsWith('he') && self.text.endsWith('ld') && self.text.contains('o w')
  strings.quote('a"b\n') == '"a\\"b\\n"'
  '%s has %d, %.2f%%'.format([self.text, self.int, self.ratio]) == 'hello world has 7, 2.00%'
  '%x %X %o %b'.format([255, 'hi', 8, 5]) == 'ff 6869 10 101'
  '%s %s %s'.format([self.words, self.ints, self.ratios]) == '["a", "b", "c"] [3, 1, 2, 1] [0.500000, 2.000000]'
  '%s %s %s'.format([{'b': 1, 'a': 2}, self.yes, self.wait]) == '{"a":2, "b":1} true 5400s'
  string(self.ratio) == '2' && string(self.ratio * 1e6) == '2e+06' && string(self.ratio / 8.0) == '0.25'
  self.text.matches('^(?i)HELLO [[:alpha:]]+\\z') && matches(self.text, 'o w') && !self.text.matches('^o')
  self.text.find('o.') == 'o ' && self.text.find('x') == ''
  self.text.findAll('l+') == ['ll', 'l'] && self.text.findAll('[a-z]', 2) == ['h', 'e'] && self.text.findAll('l', 0) == []
  'baac'.findAll('a*') == ['', 'aa', '']

  self.words.isSorted() && !self.ints.isSorted() && self.none.isSorted() && [self.wait, self.days].isSorted()
  self.ints.sum() == 7 && self.ratios.sum() == 2.5 && self.none.sum() == 0 && [1u, 2u].sum() == 3u
  self.noRatios.sum() == 0.0 && self.noRatios.sum() < 1.0
  [self.wait, self.wait].sum() == duration('3h')
  self.ints.min() == 1 && self.ints.max() == 3 && self.words.max() == 'c' && [self.time, self.date].min() == self.date
  self.ints.indexOf(1) == 1 && self.ints.lastIndexOf(1) == 3 && self.words.indexOf('z') == -1
  sets.contains(self.ints, [1, 2]) && !sets.contains(self.ints, [4]) && sets.contains(self.none, [])
  sets.equivalent(self.ints, [1, 2, 3]) && !sets.equivalent(self.ints, [1, 2])
  sets.intersects(self.words, ['z', 'a']) && !sets.intersects(self.words, ['z'])
  sets.contains(self.portLists[0], self.portLists[1]) && sets.contains([dyn(1), dyn(2.0)], [dyn(2u)])

  url('https://a.example/x') == url('https://a.example/x') && url('https://a.example/x') != url('https://a.example/y')
  url('https://a.example/?k=1&k=2&e').getQuery() == {'k': ['1', '2'], 'e': ['']}
  quantity('1Gi') == quantity('1024Mi') && !(quantity('1k') == quantity('1Ki')) && quantity('0.5') == quantity('500m')
  quantity('1Gi').isGreaterThan(quantity('1G')) && quantity('1m').isLessThan(quantity('1'))
  quantity('1k').add(5).sub(quantity('2')).asInteger() == 1003 && quantity('1').add(quantity('500m')) == quantity('1.5')
  quantity('1').sub(2).compareTo(quantity('0')) == -1
  ip('10.0.0.1') == ip('10.0.0.1') && ip('::1') == ip('0:0::1') && !(ip('::1') == ip('::2')) && type(ip('::1')) == net.IP
  cidr('10.0.0.0/8').containsIP('10.1.2.3') && !cidr('10.0.0.0/8').containsIP(ip('11.0.0.0'))
  cidr('10.0.0.0/8').containsCIDR('10.1.0.0/16') && !cidr('10.0.0.0/8').containsCIDR(cidr('10.0.0.0/7'))
  cidr('0.0.0.0/0').containsIP('1.2.3.4') && !cidr('::/0').containsIP('1.2.3.4') && cidr('10.9.9.9/8').containsIP('10.0.0.1')
  !(cidr('10.0.0.1/8') == cidr('10.0.0.1/8').masked()) && type(cidr('::/0')) == net.CIDR
  !format.named('dns1123Label').value().validate('a').hasValue() && !format.named('nope').hasValue()
  format.uuid() == format.uuid() && size(format.uuid().validate('x').value()) == 1
  semver('1.2.3') == semver('1.2.3+b') && semver('v01.2', true) == semver('1.2.0')
  semver('1.0.0-alpha').isLessThan(semver('1.0.0-alpha.1')) && semver('1.0.0-2').isLessThan(semver('1.0.0-10'))
  semver('1.10.0').isGreaterThan(semver('1.9.0')) && semver('1.0.0-9').compareTo(semver('1.0.0-a')) == -1
`;

const fails = lines`
  self.int <= 2
  has(self.text) != has(self.int)
  self.words.all(w, w == 'a')
  self.none.exists(i, true)
  self.?unset.orValue('') != ''
  self.unset == 'x' && false
  self.count == '80'
  self.words.all(i, v, i < 2)
  isURL(self.text)
`;

const breaks = lines`
  self.unset == 'x'
  self.nothing == 'x'
  has(self.gone.inner)
  self.tags['q'] == 'x'
  self.words[3] == 'x'
  self.words[self.zero - 1] == 'x'
  self.unset == 'x' || false
  self.int / self.zero == 1
  self.int % self.zero == 1
  self.big + 1 > 0
  [self.big, self.big].sum() > 0
  uint(-self.int) > 0u
  self.share > 1
  self.count.matches('8')
  size(self.gaps[1]) > 0
  size(self.slashed) > 0
  self.?unset.value() == 'x'
  self.none.min() == 0
  self.text.substring(12) == ''
  self.text.substring(3, 2) == ''
  self.text.charAt(12) == ''
  self.text.indexOf('o', -1) == 0
  self.text.matches(self.empty + '(')
  self.ints.all(i, 6 / (i - 3) < 0)
  self.ints.exists_one(i, 2 / (i - 3) == -2)
  self.ints.transformMapEntry(i, v, {v: i}).size() > 0
  cidr('10.0.0.0/8').containsCIDR(self.text)
`;

export const verdicts = { holds, fails, breaks };
