import { isMap } from '@formwork/document';
import type { ReactElement } from 'react';
import { ObjectFields } from '../layout/field-view.tsx';
import { Help } from '../layout/help.tsx';
import { type Control, type ControlProps, RANK } from './control.ts';
import { isOpenSchema } from './yaml.tsx';

function ObjectBody({ place }: ControlProps): ReactElement {
  return (
    <>
      {Object.keys(place.field.schema.properties ?? {}).length === 0 && (
        <Help id={`${place.id}-empty`} text="It has no settings." />
      )}
      <ObjectFields place={place} adds />
    </>
  );
}

export const objectControl: Control = {
  name: 'object',
  rank: RANK.type,
  layout: 'section',
  matches: ({ schema }) =>
    !!schema.properties || (schema.type === 'object' && !schema.additionalProperties && !isOpenSchema(schema)),
  accepts: isMap,
  endsWithAdd: true,
  Body: ObjectBody,
};
