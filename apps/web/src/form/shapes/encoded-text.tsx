import { decodeText } from '@formwork/document';
import { fromBase64, toBase64 } from '@formwork/schemas';
import type { Field } from '@formwork/schemas/fields';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { notify } from '../../ui/notices.ts';
import { type Control, type ControlProps, RANK } from '../controls/control.ts';
import { LinkButton } from '../inputs/buttons.tsx';
import { emptyText, useInputProps } from '../inputs/input-props.ts';
import { TextArea } from '../inputs/text-area.tsx';
import { setValue, typeValue } from '../state/edit-field.ts';
import { useValue } from '../state/watch.ts';
import { asEditableText } from './editable-text.ts';
import classes from './shapes.module.css';

/** etcd takes no larger object. */
const MOST_BYTES = 1.5 * 2 ** 20;

function isBase64({ schema, hint }: Field): boolean {
  return schema.format === 'byte' || hint.control === 'base64';
}

function describe(text: string | undefined, bytes: Uint8Array | undefined): string {
  const blocks = [...(text ?? '').matchAll(/^-----BEGIN ([A-Z\d ]+)-----/gm)].map(([, type = '']) =>
    type.toLowerCase(),
  );
  if (blocks.length > 0)
    return `PEM: ${[...new Set(blocks)].map((type) => `${blocks.filter((each) => each === type).length} × ${type}`).join(', ')}`;
  if (!bytes) return text === undefined ? 'Not valid base64' : '';
  return text === undefined ? `Binary, ${bytes.length} bytes, shown as base64` : 'Stored as base64';
}

/** Base64 is edited as the text that it stands for. Binary data stays base64, since decoding would corrupt it. */
function EncodedText(props: ControlProps): ReactElement {
  const { place, unsets } = props;
  const value = useValue(place);
  const picker = useRef<HTMLInputElement>(null);
  const [raw, setRaw] = useState(false);
  const encodes = isBase64(place.field);
  const stored = typeof value === 'string' ? value : '';
  const { bytes, text } = useMemo(() => {
    const bytes = encodes ? fromBase64(stored) : undefined;
    return { bytes, text: encodes ? bytes && asEditableText(bytes) : stored };
  }, [encodes, stored]);
  const decodes = encodes && !raw && text !== undefined;

  const onText = (typed: string): void => {
    // Half-typed base64 may happen to be text; the box must not change under the cursor.
    if (encodes && !decodes) setRaw(true);
    typeValue(place, (decodes ? toBase64(new TextEncoder().encode(typed)) : typed) || undefined, unsets);
  };
  const load = async (file: File): Promise<void> => {
    if (file.size > MOST_BYTES) {
      notify({ tone: 'error', title: 'That file is too large', message: 'A Kubernetes object holds 1.5 MiB at most.' });
      return;
    }
    const content = new Uint8Array(await file.arrayBuffer());
    setValue(place, encodes ? toBase64(content) : decodeText(content));
  };
  const example = place.field.hint.control === 'pem' ? '-----BEGIN …' : undefined;
  return (
    <div className={classes.encoded}>
      <TextArea
        {...useInputProps(props)}
        placeholder={emptyText(props, value) ?? example}
        value={decodes ? text : stored}
        onText={onText}
      />
      <div>
        <span>{raw && text !== undefined ? 'Shown as base64' : describe(text, bytes)}</span>
        {encodes && text !== undefined && (
          <LinkButton onClick={() => setRaw(!raw)}>{raw ? 'Show text' : 'Show base64'}</LinkButton>
        )}
        <LinkButton onClick={() => picker.current?.click()}>From file</LinkButton>
        <input
          ref={picker}
          type="file"
          hidden
          aria-label={`File for ${place.label}`}
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            target.value = '';
            if (file) load(file);
          }}
        />
      </div>
    </div>
  );
}

const PEM_NAME = /(^pem|P[Ee][Mm])$|^(caBundle|caCert|caCertificate|certificate|clientCert|privateKey|publicKey)$/;

export const encodedTextControl: Control = {
  name: 'encoded-text',
  rank: RANK.hint,
  layout: 'row',
  matches: (field, name) =>
    field.schema.type === 'string' && (isBase64(field) || field.hint.control === 'pem' || PEM_NAME.test(name)),
  accepts: (value) => typeof value === 'string',
  Body: EncodedText,
};
