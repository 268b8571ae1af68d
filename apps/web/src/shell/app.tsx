import { MantineProvider } from '@mantine/core';
import { lazy, type ReactElement } from 'react';
import { showPanel, useRun } from '../cluster/run/store.ts';
import { EditorPane } from '../editor/editor-pane.tsx';
import { FileIntake } from '../files/file-intake.tsx';
import { useFormHasPainted } from '../form/form-has-painted.ts';
import { ResourcePane } from '../resources/resource-pane.tsx';
import { cssVariablesResolver, theme } from '../theme/theme.ts';
import { late } from '../ui/late.tsx';
import { NoticeList } from '../ui/notice-list.tsx';
import { LateDialog, Loading, Panel } from '../ui/panel.tsx';
import { Welcome } from '../welcome/welcome.tsx';
import { useDisk } from '../workspace/disk.ts';
import { useView } from '../workspace/view.ts';
import { DialogHost } from './dialog-host.tsx';
import { PageBanners } from './page-banners.tsx';
import classes from './shell.module.css';
import { SplitPanes } from './split-panes.tsx';
import { TopBar } from './top-bar.tsx';

const ResourceList = late(async () => (await import('../resources/resource-list.tsx')).ResourceList);
const ProblemsPanel = late(async () => (await import('../problems/problems-panel.tsx')).ProblemsPanel);
const RunPanel = lazy(async () => ({ default: (await import('../cluster/panel/run-panel.tsx')).RunPanel }));

// One element for good, so that the frame around it never renders the form again.
const resourcePane = <ResourcePane />;

/** The form paints first, between empty panes of the right size; the rest follows a frame later. */
function Workbench({ fileId }: { fileId: string }): ReactElement {
  const formHasPainted = useFormHasPainted();
  const vacant = <div className={classes.vacant} />;
  const showsRun = useRun(({ shown }) => shown);
  const right = (
    <div className={classes.side}>
      {showsRun && (
        <LateDialog onFailure={() => showPanel(false)}>
          <RunPanel />
        </LateDialog>
      )}
      {formHasPainted ? <EditorPane fileId={fileId} /> : vacant}
    </div>
  );
  return (
    <div className={classes.workbench}>
      <Panel name="The resource list">{formHasPainted ? <ResourceList meanwhile={vacant} /> : vacant}</Panel>
      <main className={classes.main}>
        <SplitPanes left={resourcePane} right={right} widensRight={showsRun} />
        <Panel name="Problems">{formHasPainted && <ProblemsPanel />}</Panel>
      </main>
    </div>
  );
}

function Body(): ReactElement {
  const restored = useDisk((disk) => disk.isRead);
  const fileId = useView((view) => view.fileId);
  if (fileId) return <Workbench fileId={fileId} />;
  return restored ? <Welcome /> : <Loading />;
}

export function App(): ReactElement {
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariablesResolver} defaultColorScheme="auto">
      <div className={classes.page}>
        <TopBar />
        <PageBanners />
        <Panel name="The page">
          <Body />
        </Panel>
      </div>
      <FileIntake />
      <DialogHost />
      <NoticeList />
    </MantineProvider>
  );
}
