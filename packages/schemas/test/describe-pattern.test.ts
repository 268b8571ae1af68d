import { expect, test } from 'vitest';
import { QUANTITY_PATTERN } from '../src/syntax/quantity.ts';
import { describePattern } from '../src/validation/describe-pattern.ts';

test.each([
  [QUANTITY_PATTERN, 'be a quantity such as 500m, 2 or 128Mi.'],
  ['^https?://.+$', 'be a URL that starts with http:// or https://.'],
  ['^(oci|s3)://.*$', 'be a URL that starts with oci:// or s3://.'],
  ['^([0-9]+(\\.[0-9]+)?(s|m|h))+$', 'be a duration such as 30s or 5m: numbers with s, m or h.'],
  [
    '^(0|(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?)$',
    'be a duration such as 30s or 5m: whole numbers with h, m or s, in that order.',
  ],
  ['^(Always|Never)$', 'be "Always" or "Never".'],
  ['^[a-z0-9_-]+$', 'be one or more lower-case letters, digits, "_" or "-".'],
])('%s is told in words', (pattern, told) => expect(describePattern(pattern)).toBe(told));

test.each(['^([0-9]+(Ki|Mi))+$', '^Always|Never$', '^[.-_]+$', '^[a-f]+$', 'b+'])(
  '%s has no known shape, so it is shown',
  (pattern) => expect(describePattern(pattern)).toBe(`match the pattern ${pattern}`),
);
