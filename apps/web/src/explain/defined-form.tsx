import { apiVersionOf, type FormBlock, kindId } from '@formwork/schemas';
import { NativeSelect } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { Preview } from './preview.tsx';

export function DefinedForm({ block: { definitions } }: { block: FormBlock }): ReactElement | undefined {
  const [chosen, setChosen] = useState<string>();
  const definition = definitions.find((each) => kindId(each) === chosen) ?? definitions[0];
  const data = definitions.map((each) => ({ value: kindId(each), label: `${each.kind} (${apiVersionOf(each)})` }));
  return (
    definition && (
      <>
        {data.length > 1 && (
          <NativeSelect
            label="Kind and version"
            data={data}
            value={kindId(definition)}
            onChange={(event) => setChosen(event.currentTarget.value)}
          />
        )}
        <Preview name="The preview" definition={definition} />
      </>
    )
  );
}
