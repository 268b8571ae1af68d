import type { ComboboxStore } from '@mantine/core';
import { useEffect } from 'react';

/**
 * Selects a combobox's first option on mounting, so that Enter takes it. Put it after the options, with a key that
 * changes when they do. An effect of the dialog itself would run before its body has mounted.
 */
export function SelectFirst({ store: { selectFirstOption } }: { store: ComboboxStore }): null {
  useEffect(() => void selectFirstOption(), [selectFirstOption]);
  return null;
}
