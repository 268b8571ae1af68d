import { type ReactNode, useState } from 'react';
import { late } from '../../ui/late.tsx';
import type { RowsProps } from './windowed-rows.tsx';

const WindowedRows = late(async () => (await import('./windowed-rows.tsx')).WindowedRows);

/** Past this many rows, only those in sight are mounted. */
export const MANY_ROWS = 60;

export function Rows({ many = MANY_ROWS, ...props }: RowsProps & { many?: number }): ReactNode {
  const { count, row } = props;
  // Switching to a window remounts every row, so the limit is set far from the present count.
  const [limit] = useState(count > many ? many / 2 : many * 2);
  return count > limit ? <WindowedRows {...props} /> : Array.from({ length: count }, (_, index) => row(index));
}
