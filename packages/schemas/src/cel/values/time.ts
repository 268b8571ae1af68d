import { type CelValue, objectType } from '@bufbuild/cel';
import { create } from '@bufbuild/protobuf';
import { isReflectMessage, reflect } from '@bufbuild/protobuf/reflect';
import { type Duration, DurationSchema, TimestampSchema } from '@bufbuild/protobuf/wkt';

export const NANOS_PER_SECOND = 1_000_000_000n;
export const DURATION = objectType(DurationSchema);
export const TIMESTAMP = objectType(TimestampSchema);

export function durationOf(nanos: bigint): CelValue<typeof DURATION> {
  const message = create(DurationSchema, {
    seconds: nanos / NANOS_PER_SECOND,
    nanos: Number(nanos % NANOS_PER_SECOND),
  });
  return Object.assign(reflect(DurationSchema, message), { message });
}

/** From nanoseconds since 1970. */
export function timestampOf(nanos: bigint): CelValue<typeof TIMESTAMP> {
  const fraction = ((nanos % NANOS_PER_SECOND) + NANOS_PER_SECOND) % NANOS_PER_SECOND;
  const message = create(TimestampSchema, { seconds: (nanos - fraction) / NANOS_PER_SECOND, nanos: Number(fraction) });
  return Object.assign(reflect(TimestampSchema, message), { message });
}

export function nanosOf({ seconds, nanos }: Pick<Duration, 'seconds' | 'nanos'>): bigint {
  return seconds * NANOS_PER_SECOND + BigInt(nanos);
}

export function isTime(value: CelValue): value is CelValue<typeof DURATION | typeof TIMESTAMP> {
  return isReflectMessage(value, DurationSchema) || isReflectMessage(value, TimestampSchema);
}

const RFC_3339 = /^(\d{4}-\d\d-\d\d)T(\d\d?):([0-5]\d:[0-5]\d)(?:[.,](\d+))?(?:Z|([+-])([01]\d|2[0-4]):([0-5]\d|60))$/;

/** Nanoseconds since 1970, of a time as Go reads RFC 3339. */
export function parseTimestamp(text: string): bigint | undefined {
  const [, date, hour = '', clock, fraction = '', sign, hours = 0, minutes = 0] = RFC_3339.exec(text) ?? [];
  const local = new Date(`${date}T${hour.padStart(2, '0')}:${clock}Z`);
  // JavaScript rolls 30 February over into March.
  if (!date || !local.toJSON()?.startsWith(date)) return undefined;
  const offset = (Number(hours) * 60 + Number(minutes)) * (sign === '-' ? -60_000 : 60_000);
  return BigInt(local.getTime() - offset) * 1_000_000n + BigInt(fraction.slice(0, 9).padEnd(9, '0'));
}
