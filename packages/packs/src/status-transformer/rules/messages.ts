import type { Path, ValueMap } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { compileExpression } from '../../kit/compile-expression.ts';
import { fieldNames } from '../../kit/go-template/lex.ts';
import { render } from '../../kit/go-template/render.ts';
import { walk, walkStrings } from '../../kit/walk.ts';
import { HOOK, inputRule } from './input-rule.ts';

interface Message {
  readonly path: Path;
  readonly value: string;
  /** What the message's hook can capture. An unnamed group has the empty name. */
  readonly groups: ReadonlyMap<string, string>;
  /** False when one of the hook's expressions is broken, so that it may be meant to capture more. */
  readonly groupsKnown: boolean;
}

function messagesOf(input: ValueMap): Message[] {
  return walk(input, HOOK).flatMap((hook) => {
    const expressions = walkStrings(hook.value, 'matchers.*.conditions.*.message').map(({ value }) =>
      compileExpression(value),
    );
    const names = expressions.flatMap((expression) => ('groups' in expression ? expression.groups : []));
    const groups = new Map(names.map((name) => [name, 'sample']));
    const groupsKnown = expressions.every((expression) => 'groups' in expression);
    return ['setConditions.*.condition.message', 'createEvents.*.event.message']
      .flatMap((pattern) => walkStrings(hook.value, pattern, hook.path))
      .map((message) => ({ ...message, groups, groupsKnown }));
  });
}

export const messageRules: readonly ObjectRule[] = [
  inputRule(
    'regex',
    'error',
    "A matcher's resource names and messages are RE2 expressions.",
    ({ resource, report }) => {
      for (const pattern of ['resources.*.name', 'conditions.*.message']) {
        for (const { path, value } of walkStrings(resource.object, `${HOOK}.matchers.*.${pattern}`)) {
          const expression = compileExpression(value);
          if (!('error' in expression)) continue;
          const advice = value.startsWith('*')
            ? 'Write .* for any text.'
            : 'Put a backslash before a sign meant literally.';
          report(path, `This is not a valid regular expression: ${expression.error}. ${advice}`);
        }
      }
    },
  ),

  inputRule(
    'template',
    'error',
    'In a hook that captures, each message is a Go template that uses only built-in functions.',
    ({ resource, report }) => {
      for (const { path, value, groups } of messagesOf(resource.object)) {
        const rendering = groups.size > 0 && render(value, groups);
        if (!rendering || !('failure' in rendering) || rendering.failure !== 'invalid') continue;
        report(path, `This message is not a valid Go template: ${rendering.reason}.`);
      }
    },
  ),

  inputRule(
    'template-variable',
    'warning',
    "Each `.Name` in a message is a named group of one of its hook's message expressions.",
    ({ resource, report }) => {
      for (const { path, value, groups, groupsKnown } of messagesOf(resource.object)) {
        const missing = groupsKnown && fieldNames(value).find((name) => !groups.has(name));
        if (!missing) continue;
        const result = groups.size > 0 ? 'it prints as <no value>' : 'the braces are printed as written';
        report(path, `This hook captures no ${missing}, so ${result}. Add (?P<${missing}>…) to a matcher's message.`);
      }
    },
  ),
];
