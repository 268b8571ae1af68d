import type { Field } from '@formwork/schemas/fields';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { entryFieldOf } from './constraints.ts';
import classes from './reference.module.css';

/** A field's CEL rules, then those of its entries. A rule with a message shows that, and its CEL on request. */
export function FieldRules({ field, term = 'Rule' }: { field: Field; term?: string }): ReactElement {
  const entry = entryFieldOf(field);
  return (
    <>
      {field.schema['x-kubernetes-validations']?.map(({ rule, message }, place) => (
        <div key={place}>
          <dt>{term}</dt>
          <dd>
            {message ? (
              <details className={classes.rule}>
                <summary>
                  {message}{' '}
                  <span>
                    CEL
                    <ChevronRight size={12} />
                  </span>
                </summary>
                <pre>{rule.trim()}</pre>
              </details>
            ) : (
              rule
            )}
          </dd>
        </div>
      ))}
      {entry && <FieldRules field={entry} term={`Each: ${term.toLowerCase()}`} />}
    </>
  );
}
