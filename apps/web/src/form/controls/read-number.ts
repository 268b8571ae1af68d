function exactInteger(digits: string): number | bigint {
  const integer = BigInt(digits);
  return Number.isSafeInteger(Number(integer)) ? Number(integer) : integer;
}

/**
 * Undefined for what is not a number yet, such as `-` or `1e`. A leading zero means octal only in a file mode.
 * A whole number takes no point, since `10.000` may mean ten thousand.
 */
export function readNumber(typed: string, { octal = false, whole = false } = {}): number | bigint | undefined {
  const text = typed.trim();
  if (octal && /^0o?[0-7]+$/.test(text)) return exactInteger(`0o${text.replace('o', '')}`);
  if (/^[-+]?\d+$/.test(text)) return exactInteger(text);
  if (whole && text.includes('.')) return undefined;
  const number = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** `8443` is an integer. `0755` stays a string, since an integer would lose its zero. */
export function readIntOrString(typed: string): number | bigint | string {
  return /^(0|-?[1-9]\d*)$/.test(typed) ? exactInteger(typed) : typed;
}
