const DECIMAL = String.raw`(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))`;

/** The pattern that generated CRDs give a quantity. */
export const QUANTITY_PATTERN = `^${DECIMAL}(([KMGTPE]i)|[numkMGTPE]|([eE]${DECIMAL}))?$`;

const SHAPE = /^([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d+))?$/;
const DECIMAL_SUFFIXES = 'num kMGTPE';
const BINARY_SUFFIXES = ' KMGTPE';

/** The value is the digits, times ten to the power of `scale`, times 1024 to the power of `kibis`. */
export interface QuantityParts {
  readonly negative: boolean;
  readonly integer: string;
  readonly fraction: string;
  readonly scale: number;
  readonly kibis: number;
}

export function splitQuantity(text: string): QuantityParts | undefined {
  const match = text === '' ? null : SHAPE.exec(text);
  if (!match) return undefined;
  const [, sign, integer = '', fraction = '', binary = ' ', decimal = ' ', exponent] = match;
  const scale = Number(exponent ?? (DECIMAL_SUFFIXES.indexOf(decimal) - 3) * 3) - fraction.length;
  return { negative: sign === '-', integer, fraction, scale, kibis: BINARY_SUFFIXES.indexOf(binary) };
}

/** A field's quantity in thousandths, rounded away from zero as the server rounds a resource. */
export function quantityInMillis(text: string): number | undefined {
  // The server trims the text while it is still JSON, in which a tab or a line break is escaped.
  const parts = /[\t-\r]/.test(text) ? undefined : splitQuantity(text.trim());
  if (!parts) return undefined;
  const size = Math.ceil(Number(`0${parts.integer}${parts.fraction}e${parts.scale + 3}`) * 1024 ** parts.kibis);
  return parts.negative ? -size : size;
}
