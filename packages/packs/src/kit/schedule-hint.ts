import type { Hint } from '@formwork/schemas';

export const scheduleHint: Hint = {
  placeholder: '0 2 * * *',
  presets: [
    { label: 'Every 15 minutes', value: '*/15 * * * *' },
    { label: 'Every hour', value: '0 * * * *' },
    { label: 'Every night at 02:00', value: '0 2 * * *' },
    { label: 'Weekdays at 08:00', value: '0 8 * * mon-fri' },
    { label: 'Sundays at 03:00', value: '0 3 * * sun' },
    { label: 'The first of each month', value: '0 0 1 * *' },
  ],
};
