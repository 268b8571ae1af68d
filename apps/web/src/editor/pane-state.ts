import type { Language } from '@formwork/codegen/languages';
import { create } from 'zustand';

interface PaneState {
  /** Absent while the pane shows the YAML itself. */
  readonly language?: Language;
  readonly showsBuilt: boolean;
}

export const usePane = create<PaneState>(() => ({ showsBuilt: false }));
