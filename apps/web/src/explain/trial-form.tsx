import type { InputBlock, KindDefinition } from '@formwork/schemas';
import { lazy, type ReactElement, useState } from 'react';
import { Panel } from '../ui/panel.tsx';
import classes from './explain.module.css';

const PreviewForm = lazy(async () => ({ default: (await import('../form/preview-form.tsx')).PreviewForm }));

interface Props {
  readonly block: InputBlock;
  readonly definition: KindDefinition;
  readonly text: string | undefined;
  readonly onChange: (text: string) => void;
}

/** An object to try out, entered in its kind's form. */
export function TrialForm({ block, definition, text, onChange }: Props): ReactElement {
  const [start] = useState(text ?? block.initial);
  return (
    <div className={classes.preview}>
      <Panel name={`The form of ${block.label}`}>
        <PreviewForm definition={definition} yaml={start} onChange={onChange} />
      </Panel>
    </div>
  );
}
