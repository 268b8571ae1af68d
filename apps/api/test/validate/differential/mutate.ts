import { isList, isMap } from '@formwork/document';
import fc from 'fast-check';

const STRANGERS = [null, true, 0, -1, 1.5, '', 'x', '1', [], [null], ['x'], [{}], [{ a: 1 }], {}, { a: 1 }];
const CHARACTERS = [...'019afzAXTZ .:-_/%@+=,#?"<>()[]\\\né😀'];

export function changeText(text, roll) {
  const characters = [...text];
  const [drop, add] = [
    [1, 0],
    [0, 1],
    [1, 1],
  ][roll(3)];
  characters.splice(roll(characters.length + add), drop, ...(add ? [CHARACTERS[roll(CHARACTERS.length)]] : []));
  return characters.join('');
}

/** The value with one small change somewhere in it. `roll(n)` gives a number below n. */
function change(value, roll) {
  if (value === null || typeof value === 'boolean' || roll(8) === 0) return STRANGERS[roll(STRANGERS.length)];
  if (typeof value === 'string') return changeText(value, roll);
  if (typeof value === 'bigint') return [value + 1n, -value][roll(2)];
  if (typeof value === 'number') return [value + 1, value - 1, value + 0.25, -value || 2][roll(4)];
  const entries = Object.entries(value);
  if (entries.length === 0) return isList(value) ? ['x'] : { a: 'x' };
  const at = roll(entries.length);
  const [key, child] = entries[at];
  const replacements = [[], [[key, null]], [entries[at], [`${key}s`, child]], [[changeText(key, roll), child]]];
  entries.splice(at, 1, ...(replacements[roll(10)] ?? [[key, change(child, roll)]]));
  return isMap(value) ? Object.fromEntries(entries) : entries.map(([, item]) => item);
}

/** Each start as it stands, then `count` seeded variations of one or two changes. A start wraps its value in an object. */
export function vary(starts, count, seed) {
  const plan = fc.record({
    start: fc.noBias(fc.constantFrom(...starts)),
    twice: fc.noBias(fc.integer({ min: 0, max: 3 })).map((roll) => roll === 0),
    dice: fc.noBias(fc.array(fc.nat(), { minLength: 64, maxLength: 64 })),
  });
  const varied = fc.sample(plan, { numRuns: count, seed }).map(({ start, twice, dice }) => {
    const roll = (sides) => (dice.pop() ?? 0) % Math.max(sides, 1);
    const once = change(start.value, roll);
    return start.wrap(twice ? change(once, roll) : once);
  });
  return [...starts.map(({ value, wrap }) => wrap(value)), ...varied];
}
