import { LIMITS } from '@formwork/document';

/** Room for the largest file as a JSON string, where a line end or a quote takes two bytes. */
export const BODY_BYTES = 2 * LIMITS.fileBytes + 1024 * 1024;

export const BODY_TOO_LARGE = `The request is too large. A file may hold up to ${LIMITS.fileBytes / 1024 / 1024} MiB.`;
