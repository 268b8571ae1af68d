import { isMap, stringAt, valueAt } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { isTimeZone, parseCron } from '../../kit/cron.ts';
import { rulesFor } from '../../kit/define-rule.ts';
import { describeDuration, HOUR, MINUTE } from '../../kit/duration.ts';
import { change } from '../../kit/quick-fixes.ts';
import { isSet, numberAt, setFields } from '../../kit/walk.ts';
import { CERTIFICATE } from '../kinds.ts';
import { askedLifetime, durationAt, renewalPeriodWithoutWindow } from '../lifetime.ts';

const { error, warning } = rulesFor('cert-manager', [CERTIFICATE]);

const PERCENTAGE = ['spec', 'renewBeforePercentage'];

export const certificateLifeRules: readonly ObjectRule[] = [
  error('cert-duration-min', '`duration` is 1h or more.', 'spec.duration', ({ path, value }, report) => {
    if ((durationAt(value, []) ?? HOUR) < HOUR) report(path, 'A certificate must last 1h or more.');
  }),

  error(
    'cert-renew-before',
    '`renewBefore` is 5m or more, and below `duration`.',
    'spec.renewBefore',
    ({ path, value }, report, { resource }) => {
      const before = durationAt(value, []);
      const lifetime = askedLifetime(resource.object);
      if (before === undefined) return;
      if (before < 5 * MINUTE) report(path, 'Renew 5m or more before expiry.');
      else if (lifetime !== undefined && before >= lifetime) {
        report(path, `renewBefore must be shorter than the certificate's life of ${describeDuration(lifetime)}.`);
      }
    },
  ),

  error(
    'cert-renew-percent',
    'With `duration`, `renewBeforePercentage` is above 0 and leaves 5m or more before renewal.',
    '',
    ({ value }, report) => {
      const percentage = numberAt(value, PERCENTAGE);
      const lifetime = durationAt(value, ['spec', 'duration']);
      if (percentage === undefined || lifetime === undefined) return;
      if (percentage <= 0 || percentage >= 100) report(PERCENTAGE, 'Use a percentage from 1 to 99.');
      else if ((lifetime * (100 - percentage)) / 100 < 5 * MINUTE) {
        report(
          PERCENTAGE,
          'This would renew less than 5m after issue. Lower the percentage, or lengthen the duration.',
        );
      }
    },
  ),

  warning(
    'cert-percent-ignored',
    'Without `duration`, a `renewBeforePercentage` outside 1 to 99 is unused.',
    '',
    ({ value }, report) => {
      const percentage = numberAt(value, PERCENTAGE);
      if (percentage === undefined || setFields(valueAt(value, ['spec']), ['duration', 'renewBefore']).length > 0)
        return;
      if (percentage < 1 || percentage > 99)
        report(PERCENTAGE, 'This value is ignored. Use a percentage from 1 to 99.');
    },
  ),

  error(
    'cert-renewal-policy',
    '`renewal` has a `policy`, and Disabled has no `windows`.',
    'spec.renewal',
    ({ path, value }, report) => {
      if (!isMap(value)) return;
      const policy = [...path, 'policy'];
      if (!isSet(value.policy))
        report(policy, 'Choose a policy: RenewBefore or Disabled.', change(policy, 'RenewBefore'));
      if (value.policy === 'Disabled' && isSet(value.windows)) {
        report(
          [...path, 'windows'],
          'Renewal is disabled, so it can have no windows. Remove them, or use RenewBefore.',
        );
      }
    },
  ),

  error(
    'cert-renewal-window',
    'A renewal window has a cron schedule and an IANA time zone.',
    'spec.renewal.windows.*',
    ({ path, value }, report) => {
      const cron = stringAt(value, ['cron']);
      const result = cron ? parseCron(cron) : undefined;
      if (result && !result.ok) report([...path, 'cron'], result.problem);
      const zone = stringAt(value, ['timezone']);
      if (zone && !isTimeZone(zone))
        report([...path, 'timezone'], 'Use an IANA time zone, such as Europe/Paris or UTC.');
    },
  ),

  warning(
    'cert-window-missed',
    'A renewal window opens between the time that a certificate falls due and its expiry.',
    'spec.renewal.windows',
    ({ path }, report, { resource }) => {
      const period = renewalPeriodWithoutWindow(resource.object);
      if (period === undefined) return;
      report(
        path,
        `The certificate falls due ${describeDuration(period)} before it expires, and these windows can stay shut for longer. Open them more often, or renew earlier.`,
      );
    },
  ),

  error(
    'cert-history',
    '`revisionHistoryLimit` is 1 or more.',
    'spec.revisionHistoryLimit',
    ({ path, value }, report) => {
      if ((numberAt(value, []) ?? 1) < 1) report(path, 'Keep 1 or more revisions.');
    },
  ),
];
