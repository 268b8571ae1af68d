import type { Value } from '@formwork/document';
import type { InputBlock } from '@formwork/schemas';
import { Textarea, TextInput } from '@mantine/core';
import { type ChangeEvent, type ReactElement, useState } from 'react';
import classes from './explain.module.css';

interface Props {
  readonly block: InputBlock;
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
}

export function TrialInput({
  block: { label, format, initial = '', placeholder },
  value,
  onChange,
}: Props): ReactElement {
  const [typed, setTyped] = useState(Array.isArray(value) ? value.join(', ') : value?.toString());
  const shared = {
    label,
    placeholder,
    value: typed ?? initial,
    spellCheck: false,
    'data-own-undo': true,
    onChange: ({ currentTarget: { value: text } }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void => {
      setTyped(text);
      onChange(format === 'words' ? text.split(/[\s,]+/).filter(Boolean) : text);
    },
  };
  return format !== 'yaml' ? (
    <TextInput {...shared} />
  ) : (
    <Textarea {...shared} autosize minRows={4} maxRows={14} classNames={{ input: classes.yaml }} />
  );
}
