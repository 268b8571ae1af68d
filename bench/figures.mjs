export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values) => percentile(values, 0.5);
export const round = (value) => Math.round(value * 10) / 10;
export const verdict = (isMet) => (isMet ? 'met' : 'MISSED');

export function printTable(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
}
