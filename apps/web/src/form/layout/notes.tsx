import { formatPath, isList, isMap } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { LinkButton } from '../inputs/buttons.tsx';
import { deprecationOf, mismatchOf, placeholderOf } from '../plan/describe-field.ts';
import type { Place } from '../state/place.ts';
import { useFindingsAt, useWatch } from '../state/watch.ts';
import classes from './layout.module.css';

const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info };
const MOST_FINDINGS = 4;

export function Note({ severity, children }: { severity: Finding['severity']; children: ReactNode }): ReactElement {
  const Icon = ICONS[severity];
  return (
    <p className={classes.note} data-severity={severity}>
      <Icon size={13} role="img" aria-label={severity} />
      <span>{children}</span>
    </p>
  );
}

/** What the form can tell by itself, at once and with no validator. */
function flagOf(place: Place): `${Finding['severity']}:${string}` | undefined {
  const { field, value } = place;
  if (place.unknown && value !== undefined) return 'warning:The schema has no such field.';
  const mismatch = mismatchOf(field.schema, value);
  if (mismatch) return `error:${mismatch}`;
  if (value === null && field.schema.type && !field.schema.nullable)
    return 'warning:This is null. Set it or remove it.';
  const deprecation = deprecationOf(field);
  if (deprecation) return `warning:Deprecated. ${deprecation}`;
  if (!field.schema['x-formwork-unchecked'] || !(isMap(value) || place.mark.open)) return undefined;
  return 'info:Not checked: the built-in schema leaves this part open. The cluster will check it.';
}

function FindingNote({ place, finding }: { place: Place; finding: Finding }): ReactElement {
  const { severity, message, mend, path } = finding;
  const below = path.slice(place.path.length);
  return (
    <Note severity={severity}>
      {message} {mend && <LinkButton onClick={() => place.session.edit(mend.edits)}>{mend.title}</LinkButton>}{' '}
      {below.length > 0 && (
        <LinkButton onClick={() => place.session.reveal({ path, focus: 'input' })}>
          Go to {formatPath(below)}
        </LinkButton>
      )}
    </Note>
  );
}

/** A field's findings. A collapsed section shows only its own, and counts the rest. */
export function Notes({ place, collapsed = false }: { place: Place; collapsed?: boolean }): ReactElement | null {
  const all = useFindingsAt(place);
  const flag = useWatch(place, () => flagOf(place));
  const findings = collapsed ? all.filter(({ path }) => path.length === place.path.length) : all;
  const flagged = flag && !findings.some(({ path }) => path.length === place.path.length);
  if (findings.length === 0 && !flagged) return null;
  return (
    <div id={`${place.id}-notes`} className={classes.notes}>
      {flagged && (
        <Note severity={flag.split(':', 1)[0] as Finding['severity']}>{flag.slice(flag.indexOf(':') + 1)}</Note>
      )}
      {findings.slice(0, MOST_FINDINGS).map((finding) => (
        <FindingNote
          key={`${finding.code} ${finding.path.join()} ${finding.message}`}
          place={place}
          finding={finding}
        />
      ))}
      {findings.length > MOST_FINDINGS && (
        <Note severity="info">{findings.length - MOST_FINDINGS} more in Problems.</Note>
      )}
    </div>
  );
}

/** One line, and the rest on a click. The field's menu has it in full for the keyboard. */
export function Help({ id, text }: { id: string; text: string }): ReactElement | null {
  const [whole, setWhole] = useState(false);
  if (!text) return null;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: see above
    <p id={`${id}-help`} className={classes.help} data-whole={whole || undefined} onClick={() => setWhole(true)}>
      {text}
    </p>
  );
}

export function Tally({ place }: { place: Place }): ReactElement | null {
  const { session, pointer } = place;
  const errors = useWatch(place, () => session.placed.tallies.get(pointer)?.errors ?? 0);
  const count = useWatch(place, () => session.placed.tallies.get(pointer)?.warnings ?? 0) + errors;
  if (count === 0) return null;
  return (
    <span className={classes.tally} data-severity={errors ? 'error' : 'warning'}>
      {count} {count === 1 ? 'problem' : 'problems'}
    </span>
  );
}

/** What a list or map with no entries holds: nothing, null, or an empty one. */
export function blankText({ value, field }: Place): string | undefined {
  if (value === undefined) return field.schema.default === undefined ? undefined : placeholderOf(field);
  if (value === null) return 'null';
  if (isList(value)) return value.length > 0 ? undefined : '[] (empty list)';
  for (const _ in value as object) return undefined;
  return '{} (empty map)';
}

export function BlankNote({ place }: { place: Place }): ReactElement | null {
  const text = useWatch(place, () => blankText(place));
  return text ? <span className={classes.help}>{text}</span> : null;
}
