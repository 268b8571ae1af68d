import { equal, stringAt, stringsAt, type Value, valueAt } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { rulesFor } from '../../kit/define-rule.ts';
import { parseDuration } from '../../kit/duration.ts';
import { change, removal } from '../../kit/quick-fixes.ts';
import { isSet, setFields } from '../../kit/walk.ts';
import { IDENTITY_FIELDS } from '../hints/certificate.ts';
import { REQUEST_FIELD } from '../issuing.ts';
import { REQUEST } from '../kinds.ts';
import { effectiveUsages } from '../usages.ts';
import { loadDecoders } from '../x509/load-decoders.ts';

const { error, warning } = rulesFor('cert-manager', [REQUEST]);

const FIXED_FIELDS = [
  ['request'],
  ['duration'],
  ['isCA'],
  ['usages'],
  ['issuerRef', 'name'],
  ['issuerRef', 'kind'],
  ['issuerRef', 'group'],
];

/** A field as cert-manager decodes it: `1h` equals `1h0m0s`, and false or empty equals unset. */
function decoded(object: Value, field: readonly string[]): Value | undefined {
  const value = valueAt(object, ['spec', ...field]);
  if (field[0] === 'duration' && typeof value === 'string') return parseDuration(value);
  return isSet(value) && value !== false ? value : undefined;
}

export const requestRules: readonly ObjectRule[] = [
  error(
    'request-csr',
    '`request` is a PEM signing request with a valid signature.',
    'spec.request',
    async ({ path, value }, report) => {
      if (typeof value !== 'string') return;
      const request = (await loadDecoders()).decodeRequest(value);
      if (!request)
        report(path, 'This is no signing request. Give the base64 of a PEM file, as openssl req writes it.');
      else if (!request.isSigned()) {
        report(
          path,
          "The request's signature does not verify. Make it again, with an RSA, ECDSA or Ed25519 key and SHA-256 or better.",
        );
      }
    },
  ),

  error(
    'request-agrees',
    'A CA flag or usages inside the request equal `isCA` and `usages`.',
    'spec',
    async ({ value }, report) => {
      const request = (await loadDecoders()).decodeRequest(stringAt(value, ['request']) ?? '');
      const isCa = valueAt(value, ['isCA']) === true;
      if (request?.isCa === !isCa) {
        const message = `The request is ${isCa ? 'not ' : ''}for a CA, but isCA is ${isCa ? 'on' : 'off'}. Make them agree.`;
        report(REQUEST_FIELD, message, change(['spec', 'isCA'], !isCa));
      }
      const wanted = effectiveUsages(stringsAt(value, ['usages']), isCa).join(', ');
      const inside = request?.usages;
      if (!inside || inside.join(', ') === wanted) return;
      const canCopy = effectiveUsages(inside, isCa).join() === inside.join();
      report(
        REQUEST_FIELD,
        `The request's usages (${inside.join(', ') || 'none'}) differ from those asked for here (${wanted}). List the same ones, extended usages in the same order.`,
        canCopy
          ? { title: "Use the request's usages", edits: [{ op: 'set', path: ['spec', 'usages'], value: inside }] }
          : undefined,
      );
    },
  ),

  warning(
    'request-identity',
    "`username`, `uid`, `groups` and `extra` are overwritten with the creator's.",
    'spec',
    ({ path, value }, report) => {
      for (const field of setFields(value, IDENTITY_FIELDS)) {
        const at = [...path, field];
        report(
          at,
          `cert-manager overwrites ${field} with the identity of whoever creates the request. Remove it.`,
          removal(at),
        );
      }
    },
  ),

  error(
    'request-immutable',
    'The spec of a request that is already in the cluster does not change.',
    '',
    ({ value }, report, { live }) => {
      for (const field of FIXED_FIELDS) {
        if (live && !equal(decoded(value, field), decoded(live, field))) {
          report(['spec', ...field], 'A request cannot change once it is created. Give this one a new name.');
        }
      }
    },
  ),
];
