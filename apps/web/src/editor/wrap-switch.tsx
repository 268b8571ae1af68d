import { ActionIcon } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { WrapText } from 'lucide-react';
import type { ReactElement } from 'react';

/** The browser keeps the choice. */
export function useWrapsLines(): [wraps: boolean, setWraps: (wraps: boolean) => void] {
  const [wraps, setWraps] = useLocalStorage({
    key: 'formwork-wraps-lines',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  return [wraps, setWraps];
}

export function WrapSwitch(): ReactElement {
  const [wraps, setWraps] = useWrapsLines();
  return (
    <ActionIcon
      title="Wrap long lines"
      aria-label="Wrap long lines"
      aria-pressed={wraps}
      onClick={() => setWraps(!wraps)}
    >
      <WrapText size={15} />
    </ActionIcon>
  );
}
