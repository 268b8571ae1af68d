import { toYaml, type Value } from '@formwork/document';
import { apiVersionOf, counted, firstSentence, type KindDefinition, type Schema } from '@formwork/schemas';
import { type Field, helpOf, typeOf } from '@formwork/schemas/fields';
import { ChevronRight } from 'lucide-react';
import { type ReactElement, useDeferredValue, useMemo, useState } from 'react';
import { Description } from '../../ui/description.tsx';
import { rootOf } from '../controls/resource-body.tsx';
import { LinkButton } from '../inputs/buttons.tsx';
import { Combobox } from '../inputs/combobox.tsx';
import { deprecationOf } from '../plan/describe-field.ts';
import { findFields, indexFields } from '../search/find-fields.ts';
import { constraintsOf } from './constraints.ts';
import { FieldRules } from './field-rules.tsx';
import classes from './reference.module.css';
import { fieldsBelow, formatSchemaPath, type SchemaField } from './walk-fields.ts';

const PAGE = 50;

function RawSchema({ schema }: { schema: Schema }): ReactElement {
  const text = useMemo(() => toYaml(schema as Value), [schema]);
  return (
    <textarea
      className={classes.raw}
      aria-label="Raw schema"
      readOnly
      wrap="off"
      rows={text.split('\n', 24).length}
      value={text}
    />
  );
}

function Details({ field, schema = field.schema }: { field: Field; schema?: Schema }): ReactElement {
  const [raw, setRaw] = useState(false);
  const help = helpOf(field);
  const deprecation = field.hint.deprecated;
  return (
    <div className={classes.details}>
      {help && (
        <p>
          <Description text={help} />
        </p>
      )}
      {deprecation && <p>Deprecated. {deprecation}</p>}
      <dl>
        {constraintsOf(field).map(([term, text]) => (
          <div key={`${term} ${text}`}>
            <dt>{term}</dt>
            <dd>{text}</dd>
          </div>
        ))}
        <FieldRules field={field} />
      </dl>
      <LinkButton aria-expanded={raw} onClick={() => setRaw(!raw)}>
        {raw ? 'Hide' : 'Show'} raw schema
      </LinkButton>
      {raw && <RawSchema schema={schema} />}
    </div>
  );
}

function Node({ node, title = node.name }: { node: SchemaField; title?: string }): ReactElement {
  const { field, path, required } = node;
  const [open, setOpen] = useState(title === 'spec' && path.length === 1);
  return (
    <li>
      <button
        type="button"
        className={classes.heading}
        aria-expanded={open}
        title={formatSchemaPath(path)}
        onClick={() => setOpen(!open)}
      >
        <ChevronRight size={14} />
        <code>{title}</code>
        <span className={classes.type}>{typeOf(field.schema)}</span>
        {required && <span className={classes.tag}>required</span>}
        {deprecationOf(field) && <span className={classes.tag}>deprecated</span>}
        {!open && (
          <span className={classes.about}>
            <Description text={firstSentence(helpOf(field))} links="text" />
          </span>
        )}
      </button>
      {open && (
        <div className={classes.below}>
          <Details field={field} />
          <ul>
            {fieldsBelow(field, path).map((child) => (
              <Node key={child.name} node={child} />
            ))}
          </ul>
        </div>
      )}
    </li>
  );
}

function countOf(found: number, shown: number): string {
  if (found === 0) return 'No match';
  return found > shown ? `First ${shown} of ${found}` : counted(found, 'match', 'matches');
}

/** The whole schema of a kind, `status` included. Only what is opened is mounted. */
export function KindReference({ definition }: { definition: KindDefinition }): ReactElement {
  const root = rootOf(definition, definition);
  const [typed, setTyped] = useState('');
  const filter = useDeferredValue(typed.trim());
  const filters = filter !== '';
  const entries = useMemo(() => (filters ? indexFields(root) : []), [root, filters]);
  const found = useMemo(() => findFields(entries, filter, ({ path }) => path.length, Infinity), [entries, filter]);
  const [shown, setShown] = useState(PAGE);
  const scope = definition.namespaced !== undefined && (definition.namespaced ? 'namespaced' : 'cluster-scoped');
  const facts = [apiVersionOf(definition), scope, definition.plural].filter(Boolean);
  return (
    <div className={classes.reference}>
      <p className={classes.facts}>{facts.filter(Boolean).join(' · ')}</p>
      {definition.deprecation && <p>{definition.deprecation}</p>}
      <Details field={root} schema={definition.schema} />
      <div className={classes.filter}>
        <Combobox
          aria-label="Filter fields"
          placeholder="Filter by name, help or path…"
          data-own-undo
          value={typed}
          onText={(text) => {
            setTyped(text);
            setShown(PAGE);
          }}
          suffix={filters && countOf(found.length, shown)}
        />
      </div>
      <ul>
        {filters
          ? found
              .slice(0, shown)
              .map((node) => <Node key={`found ${node.shownPath}`} node={node} title={node.shownPath} />)
          : fieldsBelow(root, []).map((node) => <Node key={node.name} node={node} />)}
      </ul>
      {found.length > shown && (
        <LinkButton onClick={() => setShown(shown + 4 * PAGE)}>Show more ({found.length - shown} left)</LinkButton>
      )}
    </div>
  );
}
