import type { Schema } from '@formwork/schemas';
import { boolean, list, object, resource, string } from '../kit/build-schema.ts';

// The function decodes its input with no schema, so nothing is required and any string is taken. Rules say the rest.

const TEMPLATE = "{{ .Name }} inserts what the group (?P<Name>…) of one of this hook's matchers captured.";
const target = string('Composite, the default, or CompositeAndClaim to show it on the claim as well.');

const matcher = object('', {
  name: string("A name for the function's log."),
  type: string('How many of the resources must match how many of the conditions. By default, all and all.'),
  resources: list(
    'The composed resources to look at.',
    object('', {
      name: string('Its name in the composition, as a regular expression. Write ^name$ to match no longer name.'),
    }),
  ),
  conditions: list(
    'What to look for on them. A part that is left out matches anything.',
    object('', {
      type: string('Such as Synced or Ready. A condition that is absent counts as Unknown.'),
      status: string('True, False or Unknown.'),
      reason: string('Compared exactly.'),
      message: string('A regular expression. A group such as (?P<Error>.+) captures text for your own messages.'),
    }),
  ),
  includeCompositeAsResource: boolean('Look at the composite itself too.'),
  includeExtraResources: boolean('Try the names on what function-extra-resources fetched too.'),
});

const setCondition = object('', {
  condition: object('What to put in the status.', {
    type: string('A name of your own, such as DatabaseReady. Crossplane keeps Ready and Synced for itself.'),
    status: string('True, False or Unknown.'),
    reason: string('The cause as one word, such as FailedToCreate.'),
    message: string(`The cause, for people. ${TEMPLATE}`),
  }),
  target,
  force: boolean('Replace a condition of this type that an earlier hook set. Otherwise the first one stays.'),
});

const createEvent = object('', {
  event: object('What to record.', {
    type: string('Normal, the default, or Warning.'),
    reason: string('The cause as one word.'),
    message: string(`What happened. ${TEMPLATE}`),
  }),
  target,
});

export const ABOUT = "Reports the conditions of composed resources on their composite, as a pipeline step's input.";

export const statusTransformationSchema: Schema = resource(ABOUT, {
  statusConditionHooks: list(
    'Every hook is tried, in order. Put the most specific first, and a catch-all last.',
    object('', {
      matchers: list('The hook fires when all of these match.', matcher),
      setConditions: list('Conditions to set when it fires.', setCondition),
      createEvents: list('Events to record each time that it fires.', createEvent),
    }),
  ),
});
