import type { CelRule, Schema } from '@formwork/schemas';
import { enumOf, keyedList, object, openObject, required, string, stringMap } from '../../kit/build-schema.ts';
import { withRules } from './shared.ts';

export const mode: Schema = enumOf('Pipeline is the only mode.', ['Pipeline'], { default: 'Pipeline' });

const requirementFields = {
  requirementName: required(string('The key under which the function finds it.')),
  apiVersion: required(string('Its group and version, such as apps/v1.')),
  kind: required(string('Its kind, such as Deployment.')),
};

const requirements = object('What Crossplane fetches for the function before calling it.', {
  requiredResources: keyedList(
    'Objects of the cluster. With no name and no labels, all of the kind are fetched.',
    ['requirementName'],
    withRules(
      object('', {
        ...requirementFields,
        namespace: string('Where to look. Leave it out for a cluster-scoped kind, or to list everywhere.'),
        name: string('Fetches this one object.'),
        matchLabels: stringMap('Fetches every object that has all these labels.'),
      }),
      { rule: '!(has(self.name) && has(self.matchLabels))', message: 'Select by name or by labels, not both.' },
    ),
  ),
  requiredSchemas: keyedList('OpenAPI schemas of kinds.', ['requirementName'], object('', requirementFields)),
});

const credential = object('', {
  name: required(string('The key under which the function finds it.')),
  source: required(enumOf('Only Secret passes anything to the function.', ['None', 'Secret'])),
  secretRef: object('The function gets all of its entries.', {
    name: required(string('Which Secret to read.')),
    namespace: required(string('Where that Secret is.')),
  }),
});

export function pipeline(description: string, credentialRule?: CelRule): Schema {
  const step = object('', {
    step: required(string('A name that no other step has. Events and errors mention it.')),
    functionRef: required(
      object('The function that does the work.', { name: required(string('The name that it was installed under.')) }),
    ),
    input: openObject("The function's own settings, with the apiVersion and kind that it expects.", {
      'x-kubernetes-embedded-resource': true,
    }),
    requirements,
    credentials: keyedList(
      'Secrets to hand to the function.',
      ['name'],
      credentialRule ? withRules(credential, credentialRule) : credential,
    ),
  });
  return keyedList(description, ['step'], step, { minItems: 1, maxItems: 99 });
}
