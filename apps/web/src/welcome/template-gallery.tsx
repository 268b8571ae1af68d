import { templates } from '@formwork/packs/templates';
import type { Template } from '@formwork/schemas';
import type { ReactElement } from 'react';
import { getPacks } from '../catalog/packs.ts';
import { addFiles } from '../workspace/actions.ts';
import { findPlaceholders } from '../workspace/placeholders.ts';
import { revealField, showTab } from '../workspace/view.ts';
import { useTeamTemplates } from './team-templates.ts';
import classes from './welcome.module.css';

/** Opens at the first value that the user must fill in. */
function openTemplate({ fileName, yaml }: Template): void {
  const [file] = addFiles([{ name: fileName, text: yaml }]);
  showTab('form');
  const first = file?.documents.flatMap(({ id, index }) =>
    findPlaceholders(file.parsed, index).map(({ path }) => ({ id, path })),
  )[0];
  if (first) revealField(first.id, first.path);
}

export function TemplateGallery({ onPick }: { onPick?: () => void }): ReactElement {
  const groups = [
    { title: 'Your team', offered: useTeamTemplates() },
    ...getPacks().map(({ name, title }) => ({ title, offered: templates.filter(({ pack }) => pack === name) })),
  ];
  const pick = (template: Template): void => {
    onPick?.();
    openTemplate(template);
  };
  return (
    <div className={classes.gallery}>
      {groups
        .filter(({ offered }) => offered.length > 0)
        .map(({ title, offered }) => (
          <section key={title} aria-label={`${title} templates`}>
            <h3>{title}</h3>
            <div className={classes.templates}>
              {offered.map((template) => (
                <button key={template.id} type="button" className={classes.template} onClick={() => pick(template)}>
                  <strong>{template.title}</strong> <span>{template.about}</span>
                </button>
              ))}
            </div>
          </section>
        ))}
    </div>
  );
}
