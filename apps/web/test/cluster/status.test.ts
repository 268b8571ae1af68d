import { expect, test } from 'vitest';
import { ageOf } from '../../src/cluster/age.ts';
import { summarizeStatus } from '../../src/cluster/status/summarize-status.ts';

const condition = (type, status, more = {}) => ({ type, status, outdated: false, ...more });
const ready = condition('Ready', 'True');

test.each([
  ['Ready', 'success', { conditions: [ready] }],
  ['Being deleted', 'warning', { conditions: [ready], deleting: [] }],
  ['Not in the cluster', 'warning', { uid: null }],
  ['Status is stale', 'unknown', { conditions: [ready], deleting: [], problems: { status: 'No answer.' } }],
  ['Reading the status', 'unknown', { uid: undefined }],
  ['Waiting for the controller', 'unknown', { conditions: [{ ...ready, outdated: true }] }],
  ['Stalled', 'error', { conditions: [ready, condition('Stalled', 'True')] }],
  ['Not synced', 'error', { conditions: [ready, condition('Synced', 'False')] }],
  ['BackOff', 'warning', { phase: 'Running', events: [{ warning: true, reason: 'BackOff' }] }],
  ['Bound', 'success', { phase: 'Bound' }],
  ['In the cluster', 'neutral', {}],
])('an object reads "%s"', (label, tone, facts) => {
  expect(summarizeStatus({ uid: 'u', conditions: [], events: [], problems: {}, ...facts })).toMatchObject({
    label,
    tone,
  });
});

test('an age is in its largest whole unit, and empty for a time that cannot be read', () => {
  const now = Date.parse('2025-01-02T01:00:00Z');
  const times = ['2025-01-02T00:59:30Z', '2025-01-02T00:01:00Z', '2025-01-01T00:00:00Z', 'soon', undefined];
  expect(times.map((time) => ageOf(time, now))).toEqual(['just now', '59 min ago', '1 d ago', '', '']);
});
