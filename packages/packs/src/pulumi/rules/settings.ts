import { isMap, stringAt, type ValueMap, valueAt } from '@formwork/document';
import type { ObjectRule, QuickFix } from '@formwork/schemas';
import { change, removal } from '../../kit/quick-fixes.ts';
import { isSet, numberAt, setFields } from '../../kit/walk.ts';
import { IGNORED_FIELDS, REPLACEMENTS } from '../stack-fields.ts';
import { stackRule } from './stack-rule.ts';
import { valueRefs } from './value-refs.ts';

const RESYNC = ['spec', 'resyncFrequencySeconds'];

function moveAccessToken(spec: ValueMap): QuickFix | undefined {
  const name = stringAt(spec, ['accessTokenSecret']);
  const variable = ['envRefs', 'PULUMI_ACCESS_TOKEN'];
  if (!name || valueAt(spec, variable) !== undefined) return undefined;
  const value = { type: 'Secret', secret: { name, key: 'accessToken' } };
  return {
    title: 'Move to envRefs',
    edits: [
      { op: 'set', path: ['spec', ...variable], value },
      { op: 'remove', path: ['spec', 'accessTokenSecret'] },
    ],
  };
}

export const settingRules: readonly ObjectRule[] = [
  stackRule(
    'deprecated-field',
    'warning',
    "`accessTokenSecret`, `envs`, `envSecrets`, `secrets`, `gitAuthSecret` and a Secret's `namespace` are deprecated.",
    ({ resource, spec, report }) => {
      for (const field of setFields(spec, Object.keys(REPLACEMENTS))) {
        const quickFix = field === 'accessTokenSecret' ? moveAccessToken(spec) : undefined;
        report(['spec', field], `${field} is deprecated. ${REPLACEMENTS[field]}`, quickFix);
      }
      for (const { path, value } of valueRefs(spec)) {
        const namespace = stringAt(value, ['secret', 'namespace']);
        const at = [...path, 'secret', 'namespace'];
        const quickFix = namespace === resource.namespace ? removal(at) : undefined;
        if (namespace) report(at, "namespace is deprecated here. Keep the Secret in the Stack's namespace.", quickFix);
      }
    },
  ),

  stackRule(
    'ignored-field',
    'warning',
    'The operator does not act on `expectNoRefreshChanges` or `retryOnUpdateConflict`.',
    ({ spec, operatorV1, report }) => {
      for (const field of operatorV1 ? [] : setFields(spec, IGNORED_FIELDS)) {
        report(['spec', field], `Version 2 of the operator ignores ${field}. Remove it.`, removal(['spec', field]));
      }
    },
  ),

  stackRule('resync-minimum', 'warning', '`resyncFrequencySeconds` below 60 acts as 60.', ({ resource, report }) => {
    const seconds = numberAt(resource.object, RESYNC);
    if (!seconds || seconds >= 60) return;
    report(RESYNC, 'The operator waits at least 60 seconds. Write 60 or more.', change(RESYNC, 60));
  }),

  stackRule(
    'resync-unused',
    'warning',
    '`resyncFrequencySeconds` matters only with `branch` or `continueResyncOnCommitMatch`.',
    ({ resource, spec, report }) => {
      if (!numberAt(resource.object, RESYNC) || isSet(spec.branch) || spec.continueResyncOnCommitMatch === true) return;
      report(RESYNC, 'Nothing happens at this interval. Follow a branch, or turn on continueResyncOnCommitMatch.');
    },
  ),

  stackRule('destroy-unused', 'warning', '`destroyOnFinalize` does nothing with `preview`.', ({ spec, report }) => {
    if (spec.destroyOnFinalize !== true || spec.preview !== true) return;
    report(['spec', 'destroyOnFinalize'], 'Nothing is destroyed while preview is on. Turn off one of the two.');
  }),

  stackRule('config-map', 'error', '`config` is a map.', ({ spec: { config = null }, report }) => {
    if (config === null || isMap(config)) return;
    report(['spec', 'config'], 'Write config as keys with values, such as aws:region: eu-west-1.');
  }),
];
