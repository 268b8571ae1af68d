// Expressions tried on many inputs. Nothing here says what is right: Formwork must give what the server gives.

const words = ({ raw }) => raw[0].trim().split(/\s+/);
const all = (...parts) => `'${parts.map(() => '%s').join(' ')}'.format([${parts.map((part) => `string(${part})`)}])`;
const methods = (receiver, names) => all(...names.map((name) => `${receiver}.${name}()`));
const formats = (names) => names.map((name) => all(`format.${name}().validate(self).hasValue()`));

const urls = [
  ...words`https://example.com HTTPS://Example.COM:8443/a/../b https://u:p@example.com:/ https://[::1]:80/x
    https://[fe80::1%25en0]/ https://[::1 /path /p?q=1#f //host/p ///p relative ../up example.com:80 mailto:a@b.c https:
    https:// https://a:b/ https://a:99999 https://a/%zz https://a/%41%2F https://a/é https://é.example https://a#f
    https://a/#f https://a/x(1)é https://a/?a=1&a=2&b&c=%20+x&d=%zz&e=1;2 https://a?x=1 * :nope https://a/{x} file:///etc
    oci://r.example/a:1@sha256:0 git@host:repo https://a_b/ https://a%20b/`,
  ...['', 'https://a/b c', 'https://a b/', ' https://a'],
];
const addresses = [
  ...words`0.0.0.0 0.1.2.3 10.0.0.1 127.9.9.9 169.254.1.1 224.0.0.5 224.0.1.1 240.0.0.1 255.255.255.255 01.2.3.4 1.2.3
    1.2.3.256 0x1.2.3.4 1 :: ::1 ::2 fe80::1 febf::1 fec0::1 fe80::1%eth0 ff02::1 ff12::1 ff05::1 2001:DB8::1
    2001:db8:0:0:1:0:0:1 2001:db8:0:1:1:1:1:1 2001:0db8::1 ::ffff:1.2.3.4 ::ffff:102:304 ::1.2.3.4 64:ff9b::1.2.3.4
    1:2:3:4:5:6:7:: 1:2:3:4:5:6:7:8:: 1::2::3 00001:: 1:2:3:4:5:6:7 ::: :1:2:3:4:5:6:7:8 1:0:0:2:0:0:0:3 [::1]`,
  '',
];
const networks = words`10.0.0.0/8 10.1.2.3/8 0.0.0.0/0 1.2.3.4/32 1.2.3.4/33 1.2.3.4/08 1.2.3.4/+8 1.2.3.4/ 1.2.3.4
  010.0.0.0/8 ::/0 2001:db8::1/33 ::1/129 ::ffff:1.2.3.0/120 fe80::%e/64 1.2.3.4/8/8`;
const quantities = [
  ...words`0 1 -1 +1 1.0 1. .5 0.0 100m 1000m 1500m 1n 0.1n -0.1n 1u 1k 1K 1Ki 1ki 1.5Gi 1.5G 1Mi 512Gi 1Ti 100Ti 1Pi 1Ei
    8Ei 9Ei 1E 10E 1e3 1E3 1e-3 1e+3 1e 1e1.5 1.5e1 1Gb 1mi 007 123456789012345678 1234567890123456789 m Ki . + - e3 1.2.3 --1`,
  ...['', '1 ', '1 Gi'],
];
const versions = words`1.2.3 0.0.0 v1.2.3 1.2 1 v1 01.02.03 1.2.3-rc.1 1.2.3-01 1.2.3-0a 1.2.3- 1.2.3+ 1.2.3+01 1.2.3-a..b
  1.2.3-a+b.c 1.2-rc 1-rc.1 1.2.3.4 1.2.00-x 1..3 1.2.-x vv1 a.b.c 9007199254740993.0.0 99999999999999999999.0.0 1.2.3-a_b`;
const numbers = [
  ...words`0 -0 7 +7 -7 007 1.5 .5 5. 1e3 1e-7 123456789.5 0x10 1_000 9223372036854775807
  9223372036854775808 1e999 Inf -infinity NaN t T true TRUE tRue f yes`,
  '',
  ' 1',
];
const durations = [
  ...words`0 -0 1s +1s -1.5h .5m 1.m 1h30m10.5s 1ms 1us 1µs 1μs 1ns 1d 1 s .s 1h-1m 1H 2562047h 2562048h`,
  '',
];
const times = words`2031-04-05T06:07:08Z 2031-04-05T06:07:08.120Z 2031-04-05T06:07:08+02:00 2031-04-05T00:07:08.5-09:30
  1969-12-31T23:59:59.5Z 2032-02-29T00:00:00Z 2031-04-05t06:07:08z`;
const badTimes = words`2031-02-29T00:00:00Z 2031-04-05T24:00:00Z 2031-04-05T06:07:60Z 2031-04-05T06:07:08 2031-04-05
  2031-04-05T06:07:08+0200 0000-01-01T00:00:00Z 0001-01-01T00:00:00Z`;
const names = [
  ...words`a a-b a- a-- a.- A- - -a 1a a.b a..b A a_b a/b a.b/C_d /a a/ a/b/c é`,
  '',
  'a'.repeat(63),
  'a'.repeat(64),
];
const encoded = [
  ...words`aGk= aGk a=== +/8= -_8= 123e4567-e89b-12d3-a456-426614174000 123E4567E89B12D3A456426614174000`,
  '',
];
const texts = ['', 'a', 'abab', 'a😀b', ' a\tb ', 'A,b,,c'];

export const probes = [
  {
    inputs: urls,
    expressions: [
      all('isURL(self)'),
      methods('url(self)', words`getScheme getHost getHostname getPort getEscapedPath`),
      "'%s'.format([url(self).getQuery()])",
      ...formats(['uri']),
    ],
  },
  {
    inputs: addresses,
    expressions: [
      all('isIP(self)'),
      all('ip(self)', 'ip.isCanonical(self)'),
      methods(
        'ip(self)',
        words`family isUnspecified isLoopback isLinkLocalMulticast isLinkLocalUnicast isGlobalUnicast`,
      ),
      all("cidr('::/1').containsIP(self)", "cidr('128.0.0.0/1').containsIP(self)"),
    ],
  },
  {
    inputs: networks,
    expressions: [
      all('isCIDR(self)'),
      all('cidr(self)', methods('cidr(self)', words`ip masked prefixLength`)),
      all("cidr(self).containsCIDR('10.1.0.0/16')"),
    ],
  },
  {
    inputs: quantities,
    expressions: [
      all('isQuantity(self)'),
      all('quantity(self).isInteger()', 'sign(quantity(self))', "quantity(self).compareTo(quantity('1n'))"),
      all('quantity(self).asInteger()'),
      all('quantity(self).add(1).isInteger()', "quantity(self).sub(quantity('1k')).isLessThan(quantity('0'))"),
      all('quantity(self).asApproximateFloat() > 1.25'),
    ],
  },
  {
    inputs: versions,
    expressions: [
      all('isSemver(self)', 'isSemver(self, true)'),
      methods('semver(self, true)', words`major minor patch`),
      all("semver(self).compareTo(semver('1.2.3-b'))"),
    ],
  },
  { inputs: numbers, expressions: words`int uint double bool`.map((type) => all(`${type}(self)`)) },
  {
    inputs: words`0 1 -2.5 0.125 1234567.891 1e21 1e-7`,
    expressions: words`%s %f %.0f %.2f`.map((clause) => `'${clause}'.format([double(self)])`),
  },
  {
    inputs: durations,
    expressions: [all('duration(self)'), all('int(duration(self))', 'duration(self).getMilliseconds()')],
  },
  {
    format: 'duration',
    inputs: [...words`1h30m 4d 1w2d 1.5d -2d 3weeks 1hr 5millis x1s`, '2 Days 3 hours'],
    expressions: [all('self')],
  },
  { inputs: [...times, ...badTimes], expressions: [all('int(timestamp(self))'), ...formats(['date', 'datetime'])] },
  {
    format: 'date-time',
    inputs: times,
    expressions: [
      all('int(self)'),
      methods('self', words`getDayOfYear getHours getMilliseconds`),
      all("self.getHours('+05:30')"),
    ],
  },
  {
    inputs: names,
    expressions: formats(words`dns1123Label dns1123Subdomain dns1035Label qualifiedName labelValue
      dns1123LabelPrefix dns1123SubdomainPrefix dns1035LabelPrefix`),
  },
  { inputs: encoded, expressions: formats(['byte', 'uuid']) },
  {
    inputs: texts,
    expressions: [
      ...words`indexOf lastIndexOf`.flatMap((name) =>
        ["'b'", "''", "'b', 0", "'b', 1", "'b', 4", "'b', 9", "'', 2", "'', 9"].map((args) =>
          all(`self.${name}(${args})`),
        ),
      ),
      ...['charAt(1)', 'substring(1)', 'substring(1, 3)', 'trim()', "replace('', '-', 3)", "find('\\\\w+')"].map(
        (call) => `self.${call}`,
      ),
      ...["split('', 2)", "split(',')", "split(',', 3)", "findAll('.?')"].map((call) => `'%s'.format([self.${call}])`),
      'strings.quote(self)',
    ],
  },
];
