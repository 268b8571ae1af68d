import { decodeText } from '@formwork/document';
import type { Static } from 'typebox';
import { Check } from 'typebox/value';
import { ValidateRequest } from '../contract/validate.ts';

/** Undefined unless the body is JSON of the right shape. */
export function readRequest(body: Uint8Array): Static<typeof ValidateRequest> | undefined {
  try {
    const request: unknown = JSON.parse(decodeText(body));
    return Check(ValidateRequest, request) ? request : undefined;
  } catch {
    return undefined;
  }
}
