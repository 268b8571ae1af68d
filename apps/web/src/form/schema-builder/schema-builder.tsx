import { Button, Modal } from '@mantine/core';
import { ClipboardPaste, Columns2, SlidersHorizontal } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useRef, useState } from 'react';
import type { ControlProps } from '../controls/control.ts';
import formClasses from '../form.module.css';
import type { Place } from '../state/place.ts';
import classes from './builder.module.css';
import { FieldList } from './field-tree.tsx';
import { FromExample } from './from-example.tsx';
import { LiveForm } from './live-form.tsx';
import { Settings, useSettingsToggle } from './settings.tsx';

const USUAL = ['spec', 'status'];
const TOOL = { size: 'compact-xs', variant: 'default' };
/** Where Escape cancels something smaller than the dialog. */
const TAKES_ESCAPE = '[data-new-key], input[data-own-undo], [role="menu"], [aria-label="Example object"]';

/** `tool` stands first among the buttons. */
function Builder({
  place,
  tool,
  hidesFields,
}: {
  place: Place;
  tool?: ReactNode;
  hidesFields?: boolean;
}): ReactElement {
  const [takesExample, setTakesExample] = useState(false);
  const [showsSettings, toggleSettings] = useSettingsToggle(place, 'object');
  const exampleButton = useRef<HTMLButtonElement>(null);
  const closeExample = (): void => {
    setTakesExample(false);
    exampleButton.current?.focus();
  };
  return (
    <div className={classes.builder}>
      <div className={classes.tools}>
        {tool}
        <Button
          {...TOOL}
          ref={exampleButton}
          leftSection={<ClipboardPaste size={13} />}
          aria-expanded={takesExample}
          onClick={() => setTakesExample(!takesExample)}
        >
          From an example
        </Button>
        <Button
          {...TOOL}
          leftSection={<SlidersHorizontal size={13} />}
          aria-expanded={showsSettings}
          onClick={toggleSettings}
        >
          Whole object
        </Button>
      </div>
      {takesExample && <FromExample place={place} onClose={closeExample} />}
      {showsSettings && !hidesFields && <Settings place={place} type="object" label="the whole object" />}
      {!hidesFields && <FieldList owner={place} label="the whole object" usual={USUAL} depth={0} />}
    </div>
  );
}

function SideBySide({ place, onClose }: { place: Place; onClose(): void }): ReactElement {
  const closeByKey = ({ key, target, defaultPrevented }: KeyboardEvent): void => {
    if (key === 'Escape' && !defaultPrevented && !(target as Element).closest(TAKES_ESCAPE)) onClose();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the dialog, which takes no such handler
    <div hidden onKeyDown={closeByKey}>
      <Modal.Root
        opened
        onClose={onClose}
        closeOnEscape={false}
        returnFocus={false}
        size={1400}
        xOffset={16}
        yOffset={24}
        radius={10}
        transitionProps={{ duration: 0 }}
      >
        <Modal.Overlay backgroundOpacity={0.4} />
        <Modal.Content data-edits-workspace>
          <Modal.Header>
            <Modal.Title className={classes.title}>Schema builder</Modal.Title>
            <Modal.CloseButton aria-label="Close" />
          </Modal.Header>
          <Modal.Body className={classes.sides}>
            <div className={formClasses.frame}>
              <div className={formClasses.form}>
                <Builder place={place} />
              </div>
            </div>
            <LiveForm schema={place} />
          </Modal.Body>
        </Modal.Content>
      </Modal.Root>
    </div>
  );
}

/** The fields are drawn in the form or in the dialog, never both, since a finding is shown in one place. */
export function SchemaBuilder({ place }: ControlProps): ReactElement {
  const [isWide, setWide] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setWide(false);
    opener.current?.focus();
  };
  const tool = (
    <Button {...TOOL} ref={opener} leftSection={<Columns2 size={13} />} onClick={() => setWide(true)}>
      Beside its form
    </Button>
  );
  return (
    <>
      <Builder place={place} tool={tool} hidesFields={isWide} />
      {isWide && <SideBySide place={place} onClose={close} />}
    </>
  );
}
