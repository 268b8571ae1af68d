import type { InputBlock, KindDefinition } from '@formwork/schemas';
import { type ReactElement, useState } from 'react';
import { Preview } from './preview.tsx';

interface Props {
  readonly block: InputBlock;
  readonly definition: KindDefinition;
  readonly text: string | undefined;
  readonly onChange: (text: string) => void;
}

/** An object to try out, entered in its kind's form. */
export function TrialForm({ block, definition, text, onChange }: Props): ReactElement {
  const [start] = useState(text ?? block.initial);
  return <Preview name={`The form of ${block.label}`} definition={definition} yaml={start} onChange={onChange} />;
}
