import { isSlip } from '@formwork/schemas/references';
import type { Port } from './pods.ts';

const known = new WeakMap<object, readonly Port[]>();

/** The distinct ports of what a selector picks, worked out once for each list that the label index gives. */
export function offeredPorts(selected: readonly { readonly ports: readonly Port[] }[]): readonly Port[] {
  let ports = known.get(selected);
  if (!ports) {
    const all = selected.flatMap((member) => member.ports);
    ports = [...new Map(all.map((port) => [`${port.name} ${port.number} ${port.protocol}`, port])).values()];
    known.set(selected, ports);
  }
  return ports;
}

/** The port that a name or number which matches none was most likely meant for. */
export function likeliestPort<P extends Port>(asked: string | number, ports: readonly P[]): P | undefined {
  const text = String(asked);
  const isNear = ({ name = '', number }: P): boolean =>
    String(number) === text || (name !== '' && (isSlip(text, name) || name.includes(text) || text.includes(name)));
  return ports.find(isNear) ?? ports[0];
}
