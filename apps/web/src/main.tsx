import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '@mantine/core/styles.layer.css';
import './theme/tokens.css';
import { packs } from '@formwork/packs';
import { createRoot } from 'react-dom/client';
import { refreshSession } from './api/session.ts';
import { adoptLaunchToken } from './api/token.ts';
import { keepCatalogCurrent } from './catalog/keep-catalog.ts';
import { registerPacks } from './catalog/packs.ts';
import { pageSources } from './catalog/sources.ts';
import { keepChanges } from './changes/store.ts';
import { followCluster } from './cluster/follow-cluster.ts';
import { keepDrafts } from './drafts/keep-drafts.ts';
import { followDisk } from './files/open-from-disk.ts';
import { keepValidated } from './findings/keep-validated.ts';
import { followNamesInCluster } from './findings/names-in-cluster.ts';
import { refreshFindings } from './findings/store.ts';
import { App } from './shell/app.tsx';
import { followAddress } from './shell/follow-address.ts';
import { bindShortcuts } from './shell/shortcuts.ts';
import { warmUpForm } from './shell/warm-up-form.tsx';
import { warnOfPendingInput, watchPendingInput } from './workspace/pending-input.ts';
import { keepSomethingSelected } from './workspace/view.ts';

registerPacks(packs);
adoptLaunchToken(refreshSession);
keepCatalogCurrent(pageSources());
keepValidated();
followNamesInCluster(refreshFindings);
watchPendingInput();
warnOfPendingInput();
bindShortcuts();
followCluster();
refreshSession();
keepSomethingSelected();
followAddress();
keepChanges();
keepDrafts().then(() => {
  followDisk();
  // A failure costs only speed.
  warmUpForm().catch(() => {});
});

createRoot(document.getElementById('root') as HTMLElement).render(<App />);
