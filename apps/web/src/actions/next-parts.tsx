import type { Offer } from '@formwork/schemas';
import { Button, Tooltip } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTargets } from '../findings/targets.ts';
import ui from '../ui/ui.module.css';
import { useWorkspace } from '../workspace/store.ts';
import { currentOffers } from './current-offers.ts';
import { runAction } from './run-action.ts';

/** Finding the offers reads the whole target, so it waits for a pause in the typing. */
const PAUSE_MS = 300;

function useOffers(documentId: string): readonly [title: string, offer: Offer][] {
  const [offers, setOffers] = useState<readonly [string, Offer][]>([]);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const refresh = (delay: number): void => {
      clearTimeout(timer);
      const own = setTimeout(async () => {
        const found = await currentOffers(documentId);
        if (timer === own) setOffers(found);
      }, delay);
      timer = own;
    };
    refresh(0);
    const stops = [
      useWorkspace.subscribe(() => refresh(PAUSE_MS)),
      useTargets.subscribe(({ targets }, before) => targets !== before.targets && refresh(PAUSE_MS)),
    ];
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, [documentId]);
  return offers;
}

interface Props {
  readonly documentId: string;
  /** The pressed button is about to go, so the keyboard needs another place. */
  onRun(): void;
}

/** A button for each part that the object could get next. */
export function NextParts({ documentId, onRun }: Props): ReactElement[] {
  const run = (title: string): void => {
    onRun();
    runAction(documentId, title);
  };
  return useOffers(documentId).map(([title, { about }]) => (
    <Tooltip key={title} label={about} multiline maw={320}>
      <Button
        variant="default"
        size="compact-sm"
        fz="xs"
        flex="none"
        classNames={{ section: ui.spare }}
        leftSection={<Plus size={14} aria-hidden />}
        // By the second click of a double click, the new object's own button may have taken this one's place.
        onClick={({ detail }) => detail < 2 && run(title)}
      >
        {title}
      </Button>
    </Tooltip>
  ));
}
