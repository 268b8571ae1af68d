import { ActionIcon, Button, Loader } from '@mantine/core';
import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDialog } from './dialogs.ts';
import { dismiss, useNotices } from './notices.ts';
import classes from './ui.module.css';

const ICONS = { info: Info, success: CircleCheck, error: CircleAlert, busy: Loader };

/** Notices lie over the foot of the tree, clear of the form, the YAML and the diffs. */
export function NoticeList(): ReactElement {
  const notices = useNotices((state) => state.notices);
  const diffsFillPage = useDialog(({ dialog }) => dialog?.type === 'changes');
  return (
    <div className={classes.notices} data-behind={diffsFillPage || undefined} aria-live="polite">
      {notices.map((notice) => {
        const { tone, title, message, action } = notice;
        const Icon = ICONS[tone];
        const act = (): void => {
          dismiss(notice);
          action?.run();
        };
        return (
          <div key={title} className={classes.notice} data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
            <Icon size={16} />
            <strong>{title}</strong>
            {message && <p>{message}</p>}
            {action && (
              <Button variant="default" size="compact-sm" className={classes.action} onClick={act}>
                {action.label}
              </Button>
            )}
            <ActionIcon size="sm" className={classes.dismiss} aria-label="Dismiss" onClick={() => dismiss(notice)}>
              <X size={14} />
            </ActionIcon>
          </div>
        );
      })}
    </div>
  );
}
