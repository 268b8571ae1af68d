import type { Position } from '@formwork/document';
import { create } from 'zustand';

/** Waits here until the editor, which loads late, can take it. */
export const useLineRequest = create<{ request?: Position }>(() => ({}));

/** Puts the keyboard at a place in the selected file. */
export function goToLine(request: Position): void {
  useLineRequest.setState({ request });
}
