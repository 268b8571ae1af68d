import { isCiphertext } from '@formwork/repository';
import type { Override } from '@formwork/repository/patches';
import type { ReactElement } from 'react';
import { LinkButton } from '../inputs/buttons.tsx';
import { Note } from '../layout/notes.tsx';
import type { Place } from '../state/place.ts';
import { revealOverride } from './reveal-override.ts';

const LONGEST_VALUE = 60;

function outcomeOf({ built }: Override, place: Place): string {
  if (built === undefined) return 'removes this';
  const isShown =
    typeof built !== 'object' && !place.secret && !isCiphertext(built) && String(built).length <= LONGEST_VALUE;
  return isShown ? `overrides this with ${built === '' ? 'empty text' : built}` : 'overrides this';
}

interface Props {
  readonly place: Place;
  readonly override: Override;
  readonly targetName: string;
}

export function OverrideNote({ place, override, targetName }: Props): ReactElement {
  return (
    <Note severity="info">
      {targetName} {outcomeOf(override, place)}, in{' '}
      <LinkButton onClick={() => revealOverride(override)}>{override.source.file}</LinkButton>
    </Note>
  );
}
