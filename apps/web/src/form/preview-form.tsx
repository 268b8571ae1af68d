import { toYaml } from '@formwork/document';
import { apiVersionOf, type Hints, type KindDefinition } from '@formwork/schemas';
import { rootField } from '@formwork/schemas/fields';
import { type ReactElement, useEffect, useMemo } from 'react';
import { controlAt } from './controls/registry.ts';
import { rootOf } from './controls/resource-body.tsx';
import { FormView } from './form-view.tsx';
import { Place } from './state/place.ts';
import { Session } from './state/session.ts';
import { scratchSource } from './state/source.ts';

interface Props {
  readonly definition: KindDefinition;
  /** In place of those of the kind's pack. */
  readonly hints?: Hints;
  /** What the scratch value starts as; by default, the kind alone. */
  readonly yaml?: string;
  /** Is given the scratch value's text after each edit. */
  readonly onChange?: (yaml: string) => void;
}

/** A kind's form over a scratch value, which outlives changes to the schema and touches no document. */
export function PreviewForm({ definition, hints, yaml: given, onChange }: Props): ReactElement {
  const yaml = given ?? toYaml({ apiVersion: apiVersionOf(definition), kind: definition.kind });
  const session = useMemo(() => new Session(scratchSource(yaml), controlAt), [yaml]);
  useEffect(() => session.source.subscribe(() => onChange?.(session.source.file()?.text ?? '')), [session, onChange]);
  const guide = useMemo(() => hints && { group: '', kind: '', hints }, [hints]);
  const field = guide ? rootField(definition.schema, guide) : rootOf(definition, definition);
  const root = useMemo(() => new Place(session, field), [session, field]);
  return (
    <div data-own-undo>
      <FormView root={root} definition={definition} />
    </div>
  );
}
