import { isMap, mapAt, stringAt, valueAt } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { rulesFor } from '../../kit/define-rule.ts';
import { change } from '../../kit/quick-fixes.ts';
import { isSet, setFields, walkStrings } from '../../kit/walk.ts';
import { isBareEmail, isIpAddress, isStrictCidr } from '../addresses.ts';
import { CERTIFICATE } from '../kinds.ts';
import { commonNameOf, isOid, parseSubject } from '../literal-subject.ts';

const { error } = rulesFor('cert-manager', [CERTIFICATE]);

const NAME_LISTS = ['dnsNames', 'uris', 'emailAddresses', 'ipAddresses', 'otherNames'];

export const certificateNameRules: readonly ObjectRule[] = [
  error('cert-identity', 'A Certificate has a common name or an alternative name.', '', ({ value }, report) => {
    if (!commonNameOf(value) && setFields(valueAt(value, ['spec']), NAME_LISTS).length === 0) {
      report(['spec'], 'Say what the certificate is for: add a DNS name, a common name or another kind of name.');
    }
  }),

  error('cert-cn-length', 'The common name has at most 64 bytes.', '', ({ value }, report) => {
    const common = commonNameOf(value);
    const size = new TextEncoder().encode(common?.name ?? '').length;
    if (common && size > 64) {
      report(
        common.path,
        `A common name has at most 64 bytes, and this has ${size}. Put a long host name in dnsNames alone.`,
      );
    }
  }),

  error(
    'cert-literal-exclusive',
    '`literalSubject` stands without `commonName` and `subject`.',
    'spec',
    ({ path, value }, report) => {
      if (!isSet(valueAt(value, ['literalSubject']))) return;
      const clashes = setFields(value, ['commonName']);
      if (Object.values(mapAt(value, ['subject'])).some(isSet)) clashes.push('subject');
      for (const field of clashes)
        report([...path, field], `literalSubject is the whole subject. Move ${field} into it.`);
    },
  ),

  error(
    'cert-literal-syntax',
    '`literalSubject` is a distinguished name with known keys.',
    'spec.literalSubject',
    ({ path, value }, report) => {
      const subject = typeof value === 'string' ? parseSubject(value) : undefined;
      if (subject && !subject.ok) report(path, subject.problem);
    },
  ),

  error('cert-ip', 'Each of `ipAddresses` is one address.', 'spec.ipAddresses.*', ({ path, value }, report) => {
    if (typeof value === 'string' && !isIpAddress(value)) {
      report(path, 'Write one IPv4 or IPv6 address, such as 192.0.2.1, with no prefix length.');
    }
  }),

  error(
    'cert-email',
    'Each of `emailAddresses` is a bare address.',
    'spec.emailAddresses.*',
    ({ path, value }, report) => {
      if (typeof value === 'string' && !isBareEmail(value)) {
        report(path, 'Write the address alone, such as ops@example.com, with no display name.');
      }
    },
  ),

  error(
    'cert-other-name',
    'Each of `otherNames` has a numeric `oid` and a `utf8Value`.',
    'spec.otherNames.*',
    ({ path, value }, report) => {
      if (!isMap(value)) return;
      if (!isOid(stringAt(value, ['oid']) ?? '')) {
        report([...path, 'oid'], 'Give the type as dotted numbers, such as 1.3.6.1.4.1.311.20.2.3.');
      }
      if (!isSet(value.utf8Value)) report([...path, 'utf8Value'], 'Give the name itself in utf8Value.');
    },
  ),

  error(
    'cert-name-constraints',
    '`nameConstraints` is on a CA, permits or excludes something, and has `ipRanges` in CIDR form.',
    'spec.nameConstraints',
    ({ path, value }, report, { resource }) => {
      if (!isMap(value)) return;
      if (valueAt(resource.object, ['spec', 'isCA']) !== true) {
        report(path, 'Only a CA can have name constraints. Set isCA, or remove them.', change(['spec', 'isCA'], true));
      }
      if (setFields(value, ['permitted', 'excluded']).length === 0) report(path, 'Add permitted or excluded names.');
      for (const range of walkStrings(value, '*.ipRanges.*', path)) {
        if (!isStrictCidr(range.value))
          report(range.path, 'Write a network with its prefix length, such as 10.0.0.0/8.');
      }
    },
  ),
];
