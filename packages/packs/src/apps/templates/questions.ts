import { isDns1035Label, type Question } from '@formwork/schemas';
import { parseCron, splitZone } from '../../kit/cron.ts';
import { checkHost, checkObjectName, hostQuestion, wholeNumber } from '../../kit/questions.ts';

/** The controllers of CronJobs and StatefulSets add eleven characters to make a label of it. */
const LONGEST_NAME = 52;
const REGISTRY = '(?:[a-zA-Z\\d][a-zA-Z\\d.-]*(?::\\d+)?/)?';
const PATH_PART = '[a-z\\d]+(?:(?:[._]|__|-+)[a-z\\d]+)*';
const IMAGE = new RegExp(
  `^${REGISTRY}${PATH_PART}(?:/${PATH_PART})*(?::\\w[\\w.-]{0,127})?(?:@sha(?:256:[a-f\\d]{64}|512:[a-f\\d]{128}))?$`,
);

export function nameQuestion(example: string): Question {
  return {
    id: 'name',
    label: 'Name',
    help: 'Names and labels each of its objects.',
    example,
    check(text) {
      if (text.length > LONGEST_NAME) return `Use at most ${LONGEST_NAME} characters.`;
      return isDns1035Label(text)
        ? undefined
        : 'Use lower-case letters, digits and "-". Start with a letter, and end with a letter or digit.';
    },
  };
}

export const imageQuestion: Question = {
  id: 'image',
  label: 'Image',
  help: 'With a tag or digest, so that each pod runs the same version.',
  example: 'ghcr.io/example/shop:1.4.2',
  check: (text) =>
    IMAGE.test(text) ? undefined : 'An image reads registry/name:tag, with a lower-case name and no https://.',
};

export const portQuestion: Question = {
  id: 'port',
  label: 'Port',
  help: 'Where the container listens.',
  example: '8080',
  check: wholeNumber(1, 65_535),
};

export const publicHostQuestion: Question = {
  ...hostQuestion,
  check: (text) =>
    checkHost(text) ?? (text.includes('.') ? undefined : "Let's Encrypt needs a full name, such as shop.example.com."),
};

export const gatewayClassQuestion: Question = {
  id: 'className',
  label: 'Gateway class',
  help: 'One of those that kubectl get gatewayclass lists.',
  example: 'cilium',
  check: checkObjectName,
};

export const scheduleQuestion: Question = {
  id: 'schedule',
  label: 'Schedule',
  help: 'Minute, hour, day of the month, month and weekday, in UTC.',
  initial: '0 2 * * *',
  check(text) {
    if (splitZone(text).zone !== undefined) return 'Leave the zone out. The CronJob has a field for it.';
    const result = parseCron(text);
    return result.ok ? undefined : result.problem;
  },
};

export const folderQuestion: Question = {
  id: 'folder',
  label: 'Data folder',
  help: 'Where the container keeps what must outlast it.',
  initial: '/data',
  check: (text) => (/^\/[^:]+$/.test(text) ? undefined : 'Give a path below /, such as /data, with no colon.'),
};
