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
