import { memoize } from '@formwork/schemas';
import { isSlip } from '@formwork/schemas/references';
import type { Port } from './pods.ts';

/** The distinct ports of what a selector picks, worked out once for each list that the label index gives. */
export const offeredPorts = memoize((selected: readonly { readonly ports: readonly Port[] }[]): readonly Port[] => {
  const all = selected.flatMap((member) => member.ports);
  return [...new Map(all.map((port) => [`${port.name} ${port.number} ${port.protocol}`, port])).values()];
});

/** The port that a name or number which matches none was most likely meant for. */
export function likeliestPort<P extends Port>(asked: string | number, ports: readonly P[]): P | undefined {
  const text = String(asked);
  const isNear = ({ name = '', number }: P): boolean =>
    String(number) === text || (name !== '' && (isSlip(text, name) || name.includes(text) || text.includes(name)));
  return ports.find(isNear) ?? ports[0];
}
