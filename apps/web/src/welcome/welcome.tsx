import { Cloud, FolderOpen, type LucideIcon, Plus, Shapes } from 'lucide-react';
import { lazy, type ReactElement } from 'react';
import { useSession } from '../api/session.ts';
import { browseForFiles } from '../files/file-intake.tsx';
import { openDialog } from '../ui/dialogs.ts';
import { Panel } from '../ui/panel.tsx';
import classes from './welcome.module.css';

const TemplateGallery = lazy(async () => ({ default: (await import('./template-gallery.tsx')).TemplateGallery }));

interface StartProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly about: string;
  readonly onClick: () => void;
}

function Start({ icon: Icon, title, about, onClick }: StartProps): ReactElement {
  return (
    <button type="button" className={classes.start} onClick={onClick}>
      <Icon size={18} />
      <strong>{title}</strong> <span>{about}</span>
    </button>
  );
}

export function Welcome(): ReactElement {
  const context = useSession((state) => state.destination?.context);
  return (
    <main className={classes.welcome}>
      <div>
        <h2>Design a Kubernetes resource</h2>
        <p className={classes.lead}>
          Fill in a form, watch the YAML follow, and know what the cluster will say before you apply.
        </p>
        <div className={classes.starts}>
          <Start
            icon={Plus}
            title="New resource"
            about="Pick any kind"
            onClick={() => openDialog({ type: 'add-resource' })}
          />
          <Start icon={FolderOpen} title="Open YAML" about="Browse, drop or paste" onClick={browseForFiles} />
          {context && (
            <Start
              icon={Cloud}
              title="Open from cluster"
              about="Edit a live object"
              onClick={() => openDialog({ type: 'open-live' })}
            />
          )}
          <Start
            icon={Shapes}
            title="Add CRDs"
            about="Get a form for your own kinds"
            onClick={() => openDialog({ type: 'add-crds' })}
          />
        </div>
        <Panel name="The templates">
          <TemplateGallery />
        </Panel>
      </div>
    </main>
  );
}
