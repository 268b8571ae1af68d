import { type CelValue, celList } from '@bufbuild/cel';
import { opaqueType } from './opaque-type.ts';

/** Holds `undefined` when it has no value. */
export const optional = opaqueType<CelValue | undefined>('optional_type', (held) =>
  celList(held === undefined ? [] : [held]),
);
