import { toJson } from '@formwork/document';
import { packs } from '@formwork/packs';
import { rootField } from '@formwork/schemas/fields';
import { renderToStaticMarkup } from 'react-dom/server';
import { registerPacks } from '../../src/catalog/packs.ts';
import { controlAt } from '../../src/form/controls/registry.ts';
import { rootOf } from '../../src/form/controls/resource-body.tsx';
import { FormView } from '../../src/form/form-view.tsx';
import { Marks } from '../../src/form/state/marks.ts';
import { Place } from '../../src/form/state/place.ts';
import { Session } from '../../src/form/state/session.ts';
import { scratchSource } from '../../src/form/state/source.ts';

registerPacks(packs);

/** The `spec` of a scratch form, and a way to read the form's text. */
export function openSpec(schema, yaml, hints = {}) {
  const source = scratchSource(yaml);
  const field = rootField(
    { type: 'object', properties: { spec: { type: 'object', ...schema } } },
    { group: '', kind: 'Widget', hints },
  );
  return { spec: new Place(new Session(source, controlAt), field).child('spec'), text: () => source.file().text };
}

class AllOpen extends Marks {
  get(pointer) {
    return { ...super.get(pointer), open: true };
  }
}

export function formHtml(definition, value, { allOpen = false } = {}) {
  const session = new Session(scratchSource(toJson(value)), controlAt, allOpen ? new AllOpen() : undefined);
  return renderToStaticMarkup(
    <FormView root={new Place(session, rootOf(definition, definition))} definition={definition} />,
  );
}

/** The pointers of the fields that a kind's form draws. */
export function drawnPointers(...form) {
  return [...formHtml(...form).matchAll(/ data-path="([^"]*)"/g)].map(([, pointer]) => pointer);
}
