import { apiVersionOf, type FormBlock, kindId } from '@formwork/schemas';
import { NativeSelect } from '@mantine/core';
import { lazy, type ReactElement, useState } from 'react';
import { Panel } from '../ui/panel.tsx';
import classes from './explain.module.css';

const PreviewForm = lazy(async () => ({ default: (await import('../form/preview-form.tsx')).PreviewForm }));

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
        <div className={classes.preview} data-own-undo>
          <Panel name="The preview">
            <PreviewForm definition={definition} />
          </Panel>
        </div>
      </>
    )
  );
}
