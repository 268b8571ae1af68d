import { type CelValue, objectType } from '@bufbuild/cel';
import { create } from '@bufbuild/protobuf';
import { isReflectMessage, reflect } from '@bufbuild/protobuf/reflect';
import { type Duration, DurationSchema, TimestampSchema } from '@bufbuild/protobuf/wkt';

export const SECOND = 1_000_000_000n;
export const DURATION = objectType(DurationSchema);
export const TIMESTAMP = objectType(TimestampSchema);

export function durationOf(nanos: bigint): CelValue<typeof DURATION> {
  const message = create(DurationSchema, { seconds: nanos / SECOND, nanos: Number(nanos % SECOND) });
  return Object.assign(reflect(DurationSchema, message), { message });
}

/** From nanoseconds since 1970. */
export function timestampOf(nanos: bigint): CelValue<typeof TIMESTAMP> {
  const fraction = ((nanos % SECOND) + SECOND) % SECOND;
  const message = create(TimestampSchema, { seconds: (nanos - fraction) / SECOND, nanos: Number(fraction) });
  return Object.assign(reflect(TimestampSchema, message), { message });
}

export function nanosOf({ seconds, nanos }: Pick<Duration, 'seconds' | 'nanos'>): bigint {
  return seconds * SECOND + BigInt(nanos);
}

export function isTime(value: CelValue): value is CelValue<typeof DURATION | typeof TIMESTAMP> {
  return isReflectMessage(value, DurationSchema) || isReflectMessage(value, TimestampSchema);
}
