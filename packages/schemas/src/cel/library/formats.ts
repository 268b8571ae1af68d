import { type CelFunc, celList } from '@bufbuild/cel';
import { formatFor } from '../../syntax/formats.ts';
import {
  isDns1035Label,
  isDns1123Label,
  isDns1123Subdomain,
  isLabelValue,
  isQualifiedName,
} from '../../syntax/names.ts';
import { opaqueType, optional } from '../values/opaque-type.ts';
import { func, method, STRING } from './define.ts';

interface NamedFormat {
  readonly expected: string;
  test(text: string): boolean;
}

export const namedFormat = opaqueType<NamedFormat>('kubernetes.NamedFormat', ({ expected }) => expected);

const DNS_NAMES: Readonly<Record<string, NamedFormat>> = {
  dns1123Label: { expected: 'a lower-case DNS label of up to 63 characters', test: isDns1123Label },
  dns1123Subdomain: { expected: 'a lower-case DNS name of up to 253 characters', test: isDns1123Subdomain },
  dns1035Label: { expected: 'a lower-case DNS label that starts with a letter', test: isDns1035Label },
};

/** The server puts one letter in place of a final dash and of the character before it. */
function prefixOf({ expected, test }: NamedFormat): NamedFormat {
  return { expected: `the start of ${expected}`, test: (text) => test(text.replace(/.-$/, 'a')) };
}

const FORMATS = new Map<string, NamedFormat | undefined>([
  ...Object.entries(DNS_NAMES),
  ...Object.entries(DNS_NAMES).map(([name, format]) => [`${name}Prefix`, prefixOf(format)] as const),
  [
    'qualifiedName',
    { expected: 'a name with an optional DNS prefix, such as example.com/team', test: isQualifiedName },
  ],
  [
    'labelValue',
    { expected: 'a label value of up to 63 letters, digits, dashes, dots and underscores', test: isLabelValue },
  ],
  ...['uri', 'uuid', 'byte', 'date', 'datetime'].map((name) => [name, formatFor(name)] as const),
]);

export const formatFunctions: readonly CelFunc[] = [
  ...[...FORMATS].flatMap(([name, format]) =>
    format ? [func(`format.${name}`, [], () => namedFormat.wrap(format))] : [],
  ),
  func('format.named', [STRING], (name) => {
    const format = FORMATS.get(name);
    return optional.wrap(format && namedFormat.wrap(format));
  }),
  method('validate', [namedFormat, STRING], ({ expected, test }, text) =>
    optional.wrap(test(text) ? undefined : celList([`must be ${expected}`])),
  ),
];
