import type { ComponentProps, ReactElement } from 'react';
import { late } from '../ui/late.tsx';
import { Panel } from '../ui/panel.tsx';
import classes from './explain.module.css';

const PreviewForm = late(async () => (await import('../form/preview-form.tsx')).PreviewForm);

/** A kind's form, over a text that is no part of the workspace. */
export function Preview({ name, ...form }: { name: string } & ComponentProps<typeof PreviewForm>): ReactElement {
  return (
    <div className={classes.preview}>
      <Panel name={name}>
        <PreviewForm {...form} />
      </Panel>
    </div>
  );
}
