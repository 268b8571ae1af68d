import { PLACEHOLDER_MARK } from '@formwork/schemas';
import { ActionIcon } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { WrapText } from 'lucide-react';
import type { ReactElement } from 'react';
import { getFile, useWorkspace } from '../workspace/store.ts';
import { useView } from '../workspace/view.ts';

/** The browser keeps the choice. Until one is made, a file with values to fill in wraps, so that their comments show. */
export function useWrapsLines(): [wraps: boolean, setWraps: (wraps: boolean) => void] {
  const [chosen, setWraps] = useLocalStorage<boolean | undefined>({
    key: 'formwork-wraps-lines',
    getInitialValueInEffect: false,
  });
  const fileId = useView((view) => view.fileId);
  const hasMarks = useWorkspace(() => getFile(fileId)?.parsed.text.includes(PLACEHOLDER_MARK) ?? false);
  return [chosen ?? hasMarks, setWraps];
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
