import { Modal } from '@mantine/core';
import type { ReactElement } from 'react';
import { formatKeys, type Keys } from '../ui/keys.ts';
import classes from './keys.module.css';
import { SHORTCUTS } from './shortcuts.ts';

interface Entry {
  readonly title: string;
  readonly keys: readonly Keys[];
}

/** The controls and the editor handle their own keys, while they have the focus. */
const GROUPS: Readonly<Record<string, readonly Entry[]>> = {
  Anywhere: SHORTCUTS,
  'In the tree': [
    { title: 'Move and select', keys: ['↑', '↓', 'Home', 'End'] },
    { title: 'Open and close', keys: ['→', '←'] },
  ],
  'In the form': [
    { title: 'Show suggestions', keys: ['↓'] },
    { title: 'Move a list item', keys: ['Alt ↑', 'Alt ↓'] },
    { title: 'Start another line of text', keys: ['Shift Enter'] },
    { title: 'Open a section on its own', keys: ['Alt Enter'] },
    { title: 'Back to the whole form', keys: ['Esc'] },
  ],
  'In the editor': [
    { title: 'Complete a key or a value', keys: ['Ctrl Space'] },
    { title: 'Apply a quick fix', keys: ['Mod .'] },
    { title: 'Go to the next problem', keys: ['Alt F8'] },
    { title: 'Find in the file', keys: ['Mod F'] },
    { title: 'Comment lines in or out', keys: ['Mod /'] },
    { title: 'Let Tab leave the editor', keys: ['Esc'] },
  ],
};

function KeyCaps({ keys }: { keys: Keys }): ReactElement {
  return (
    <span>
      {formatKeys(keys)
        .split(' ')
        .map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
    </span>
  );
}

export function KeysDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Modal opened onClose={onClose} title="Keyboard shortcuts" size={820} returnFocus={false}>
      <div className={classes.groups}>
        {Object.entries(GROUPS).map(([place, entries]) => (
          <section key={place}>
            <h3>{place}</h3>
            <dl>
              {entries.map(({ title, keys }) => (
                <div key={title}>
                  <dt>{title}</dt>
                  <dd>
                    {keys.map((each) => (
                      <KeyCaps key={each} keys={each} />
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Modal>
  );
}
