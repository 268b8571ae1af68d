import { ActionIcon, Button, Loader } from '@mantine/core';
import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { dismiss, useNotices } from './notices.ts';
import classes from './ui.module.css';

const ICONS = { info: Info, success: CircleCheck, error: CircleAlert, busy: Loader };

export function NoticeList(): ReactElement {
  const notices = useNotices((state) => state.notices);
  return (
    <div className={classes.notices} aria-live="polite">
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
            <div>
              <strong>{title}</strong>
              {message && <p>{message}</p>}
              {action && (
                <Button variant="default" size="compact-sm" mt={8} onClick={act}>
                  {action.label}
                </Button>
              )}
            </div>
            <ActionIcon size="sm" aria-label="Dismiss" onClick={() => dismiss(notice)}>
              <X size={14} />
            </ActionIcon>
          </div>
        );
      })}
    </div>
  );
}
