import { templates } from '@formwork/packs/templates';
import type { Template } from '@formwork/schemas';
import type { ReactElement } from 'react';
import { getPacks } from '../catalog/packs.ts';
import { openDialog } from '../ui/dialogs.ts';
import { addFiles } from '../workspace/actions.ts';
import { findPlaceholders } from '../workspace/placeholders.ts';
import { revealField, showTab } from '../workspace/view.ts';
import { useTeamTemplates } from './team-templates.ts';
import { TemplateIcons } from './template-icons.tsx';
import classes from './welcome.module.css';

/** Opens at the first value that the user must fill in, or else at the first name. */
function openText({ fileName, yaml }: Pick<Template, 'fileName' | 'yaml'>): void {
  const [file] = addFiles([{ name: fileName, text: yaml }]);
  showTab('form');
  const first = file?.documents.flatMap(({ id, index }) =>
    findPlaceholders(file.parsed, index).map(({ path }) => ({ id, path })),
  )[0];
  const id = first?.id ?? file?.documents[0]?.id;
  if (id) revealField(id, first?.path ?? ['metadata', 'name']);
}

/** Whole apps and a team's own templates are cards. An operator's are a list of titles, so that many stay calm. */
export function TemplateGallery({ onPick }: { onPick?: () => void }): ReactElement {
  const team = useTeamTemplates();
  const groups = [
    { title: 'Your team', offered: team },
    ...getPacks().map(({ name, title }) => ({ title, offered: templates.filter(({ pack }) => pack === name) })),
  ].filter(({ offered }) => offered.length > 0);
  const pick = (template: Template): void => {
    const { title, about, asks } = template;
    if (asks) {
      const { questions, write } = asks;
      const asking = { title, about, questions, submitLabel: 'Create' };
      openDialog({ type: 'questions', ...asking, onAnswers: (answers) => openText(write(answers)) });
    } else {
      onPick?.();
      openText(template);
    }
  };
  return (
    <div className={classes.gallery}>
      {groups.map(({ title, offered }) => {
        const isCards = offered === team || offered.every(({ asks }) => asks);
        return (
          <section key={title} aria-label={`${title} templates`} className={isCards ? classes.cards : classes.titles}>
            <h3>{title}</h3>
            {offered.map((template) =>
              isCards ? (
                <button key={template.id} type="button" className={classes.template} onClick={() => pick(template)}>
                  <TemplateIcons yaml={template.yaml} />
                  <strong>{template.title}</strong> <span>{template.about}</span>
                </button>
              ) : (
                <button key={template.id} title={template.about} type="button" onClick={() => pick(template)}>
                  <TemplateIcons yaml={template.yaml} onlyFirst />
                  {template.title}
                </button>
              ),
            )}
          </section>
        );
      })}
    </div>
  );
}
