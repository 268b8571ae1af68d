import type { Schema } from '@formwork/schemas';
import {
  atomicStrings,
  boolean,
  bytes,
  dateTime,
  mapOf,
  object,
  required,
  resource,
  string,
  strings,
} from '../../kit/build-schema.ts';
import { conditionFields, conditions } from '../../kit/conditions.ts';
import { issuerRef, usages } from './shared.ts';

const { observedGeneration: _, ...requestConditionFields } = conditionFields;

export const requestSchema: Schema = resource('Asks an issuer to sign one request, once, for a key that you hold.', {
  spec: object('What to sign. It cannot be changed once the object is created.', {
    request: required(bytes('A PEM signing request, such as openssl req makes.')),
    issuerRef: required(issuerRef),
    duration: string('The lifetime to ask for. The issuer may choose another.'),
    isCA: boolean('Asks for a certificate that can sign others. It must agree with the request.'),
    usages,
    username: string('Who created this object. cert-manager fills it in.'),
    uid: string("The creator's ID. cert-manager fills it in."),
    groups: atomicStrings("The creator's groups. cert-manager fills them in."),
    extra: mapOf("The creator's other attributes. cert-manager fills them in.", strings('')),
  }),
  status: object('What cert-manager reports.', {
    conditions: conditions(['status', 'type'], requestConditionFields),
    certificate: bytes('The signed certificate.'),
    ca: bytes('The authority that signed it, where known.'),
    failureTime: dateTime('When the request failed.'),
  }),
});
