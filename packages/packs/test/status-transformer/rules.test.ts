import { testRules } from '../all-packs/support/rule-cases.ts';
import { composition, cron, operation, steps, watch } from '../crossplane/objects.ts';
import { composed, input, inputText, onSynced, setter } from './objects.ts';

const hook = (effects = '', matcher = onSynced()) => composed(`{matchers: [${matcher}], ${effects}}`);
const matching = (fields) => hook('', `{${fields}}`);
const pattern = (message) => hook('', onSynced(`message: '${message}'`));
const sets = (condition) => hook(`setConditions: [{condition: {${condition}}}]`);
const event = (fields, more = '') => hook(`createEvents: [{event: {${fields}}, ${more}}]`);
const says = (message, captures = '(?P<Error>.+)') =>
  hook(`setConditions: [${setter(`message: '${message}'`)}]`, onSynced(`message: '${captures}'`));
const CONDITIONS = 'conditions: [{type: Ready}]';

testRules('status-transformer', {
  standalone: { breaks: [[input(''), 'kind']], passes: [composed('')] },
  'composition-only': {
    breaks: [
      [operation(steps(`input: ${inputText('')}`)), 'pipeline[0]'],
      [cron(undefined, steps('', 'function-status-transformer')), 'pipeline[0]'],
      [watch('', steps('', 'crossplane-contrib-function-status-transformer')), 'pipeline[0]'],
    ],
    passes: [composition(steps('', 'function-status-transformer')), operation()],
  },
  decode: {
    breaks: [
      [hook('', onSynced('status: False')), 'status'],
      [hook('setCondition: []'), 'setCondition'],
      [hook(`setConditions: [${setter('', 'force: "true"')}]`), 'force'],
    ],
    passes: [
      matching(
        `resources: [{name: a}], includeExtraResources: true, type: AnyResourceMatchesAnyCondition, ${CONDITIONS}`,
      ),
    ],
  },
  regex: {
    breaks: [
      [matching(`resources: [{name: "*-db"}], ${CONDITIONS}`), 'name'],
      ...['a(?=b)', '(?<!a)b', '(a)\\1', '[a'].map((message) => [pattern(message), 'message']),
    ],
    passes: ['(?i)[[:alpha:]]+', '(?<a>x)', '(?P<a>x)|(?P<a>y)'].map(pattern),
  },
  template: {
    breaks: [
      ...['{{ .Error', '{{ .Error | upper }}', '{{ if .Error }}', '{{ .Error.Code }}'].map((text) => [
        says(text),
        'message',
      ]),
      [says('{{ end }}', '(unnamed)'), 'message'],
      [hook('createEvents: [{event: {message: "{{ Error }}"}}]', onSynced('message: "(?P<Error>a)"')), 'event.message'],
    ],
    passes: [says('{{ end }}', 'nothing'), says('{{ slice .Error 0 80 }}'), says('{{ js .Error }}')],
  },
  'template-variable': {
    breaks: [
      [says('{{ .error }}'), 'message'],
      [says('{{ if .Error }}{{ $.Code }}{{ end }}'), 'message'],
      [event('message: "{{ .Error }}"'), 'message'],
    ],
    passes: [says('See example.com. {{ print .Error ".Code" }}{{/* .Code */}}')],
  },
  'event-type': {
    breaks: [
      [event('type: warning'), 'type'],
      [event('type: Error'), 'type'],
    ],
    passes: [event('message: a')],
  },
  'matcher-type': {
    breaks: [[matching(`type: MatchAll, resources: [{name: a}], ${CONDITIONS}`), 'type']],
    passes: [matching(`type: AllResourcesMatchAnyCondition, resources: [{name: a}], ${CONDITIONS}`)],
  },
  'never-matches': {
    breaks: [
      [hook('', ''), 'Hooks[0]'],
      [matching('resources: [{name: a}]'), 'matchers[0]'],
      [matching(`includeExtraResources: true, ${CONDITIONS}`), 'matchers[0]'],
    ],
    passes: [matching(`includeCompositeAsResource: true, ${CONDITIONS}`)],
  },
  'status-value': {
    breaks: [
      [hook('', onSynced('status: "false"')), 'status'],
      [sets('type: A, reason: B, status: Ok'), 'status'],
    ],
    passes: [hook('', onSynced('status: Unknown'))],
  },
  'condition-incomplete': {
    breaks: [
      [sets('type: A, reason: B'), 'condition'],
      [sets('type: "", status: Unknown, reason: B'), 'condition'],
      [hook('setConditions: [{}]'), 'condition'],
    ],
    passes: [sets('type: A, status: Unknown, reason: B')],
  },
  target: {
    breaks: [
      [hook(`setConditions: [${setter('', 'target: Claim')}]`), 'target'],
      [event('', 'target: composite'), 'target'],
    ],
    passes: [event('', 'target: CompositeAndClaim')],
  },
  'system-condition': {
    breaks: ['Ready', 'Synced', 'Healthy', 'UpToDate', 'Responsive'].map((type) => [
      sets(`type: ${type}, status: Unknown, reason: B`),
      'type',
    ]),
    passes: [sets('type: DatabaseReady, status: Unknown, reason: B')],
  },
});
