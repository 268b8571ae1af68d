import { Eye, EyeOff, Lock } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { isWithheld } from '../../workspace/withheld.ts';
import { IconButton, LinkButton } from '../inputs/buttons.tsx';
import classes from '../inputs/inputs.module.css';
import { isBlank, removeField } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { usePending, useWatch } from '../state/watch.ts';
import layout from './layout.module.css';
import { PendingNote } from './notes.tsx';

type Holding = 'nothing' | 'empty' | 'value' | 'withheld';

function holdingOf({ value }: Place): Holding {
  if (isWithheld(value)) return 'withheld';
  if (value === undefined || value === null) return 'nothing';
  return isBlank(value) ? 'empty' : 'value';
}

/** Keeps a Secret value out of the page until it is revealed. What is being typed shows as dots. */
export function SecretGate({ place, children }: { place: Place; children: ReactNode }): ReactElement {
  const holding = useWatch(place, () => holdingOf(place));
  const unmasked = useWatch(place, () => place.mark.unmasked === true);
  const isEmpty = usePending(place, 'value') === undefined && holding === 'empty';
  const [entering, setEntering] = useState(false);
  const { session, pointer, path, label } = place;

  const enter = (): void => {
    setEntering(true);
    session.goTo({ path, focus: 'input' });
  };
  if (holding === 'withheld' && !entering) return <Withheld place={place} onEnter={enter} />;
  const toggle = (): void => {
    session.mark(pointer, { unmasked: !unmasked });
    if (!unmasked) session.goTo({ path, focus: 'input' });
  };
  const isHidden = holding === 'value' && !unmasked && !entering;
  return (
    <>
      <div className={layout.gated}>
        {isHidden ? (
          <span className={`${classes.box} ${classes.masked}`}>
            <span role="img" aria-label={`${label} is hidden`}>
              ••••••••••
            </span>
          </span>
        ) : (
          // biome-ignore lint/a11y/noStaticElementInteractions: it only watches the focus of the inputs inside
          <div
            className={classes.gate}
            data-masked={(!unmasked && !isEmpty) || undefined}
            onFocus={() => setEntering(true)}
            onBlur={({ currentTarget, relatedTarget }) =>
              setEntering(!document.hasFocus() || currentTarget.contains(relatedTarget))
            }
          >
            {children}
            {isEmpty && <span className={classes.empty}>empty</span>}
          </div>
        )}
        <IconButton
          icon={unmasked ? EyeOff : Eye}
          label={`${unmasked ? 'Hide' : 'Reveal'} ${label}`}
          onClick={toggle}
        />
      </div>
      {isHidden && <PendingNote place={place} input="value" />}
    </>
  );
}

export function Encrypted({ place }: { place: Place }): ReactElement {
  return (
    <span className={`${classes.box} ${classes.masked}`} role="img" aria-label={`${place.label} is encrypted`}>
      <Lock size={13} />
      <span>Encrypted with SOPS</span>
    </span>
  );
}

function Withheld({ place, onEnter }: { place: Place; onEnter: () => void }): ReactElement {
  const { label } = place;
  return (
    <span className={`${classes.box} ${classes.masked}`} data-withheld>
      <span title="Drafts do not keep Secret values">Withheld</span>
      <LinkButton aria-label={`Enter again: ${label}`} onClick={onEnter}>
        Enter again
      </LinkButton>
      <LinkButton aria-label={`Remove withheld ${label}`} onClick={() => removeField(place)}>
        Remove
      </LinkButton>
    </span>
  );
}
