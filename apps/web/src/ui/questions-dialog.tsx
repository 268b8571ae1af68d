import type { Answers, Question } from '@formwork/schemas';
import { Button, Group, Modal, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { type FormEvent, type ReactElement, useState } from 'react';
import type { Asking } from './dialogs.ts';

function problemWith({ id, label, optional, check }: Question, answers: Answers): string | undefined {
  const text = answers[id];
  if (text) return check?.(text, answers);
  return optional ? undefined : `${label} is needed.`;
}

/** Asks for a few values and checks them. A problem shows once its input has been left, or on submitting. */
export function QuestionsDialog(props: Asking & { onClose: () => void }): ReactElement {
  const { title, about, questions, submitLabel, onAnswers, onClose } = props;
  const [typed, setTyped] = useState<Answers>(() =>
    Object.fromEntries(questions.map(({ id, initial, options }) => [id, initial ?? options?.[0]?.value ?? ''])),
  );
  const [judged, setJudged] = useState<readonly string[]>([]);
  const answers = Object.fromEntries(Object.entries(typed).map(([id, text]) => [id, text.trim()]));
  const asked = questions.filter(({ isAsked }) => isAsked?.(answers) ?? true);

  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const wrong = asked.find((question) => problemWith(question, answers));
    if (wrong) {
      setJudged(asked.map(({ id }) => id));
      event.currentTarget.querySelector<HTMLElement>(`[name="${wrong.id}"]`)?.focus();
    } else {
      onClose();
      onAnswers(answers);
    }
  };
  return (
    // A stray click, such as the second of a double click, must not throw the answers away.
    <Modal opened onClose={onClose} title={title} size={460} closeOnClickOutside={false} returnFocus={false}>
      <form onSubmit={submit} noValidate>
        <Stack gap="sm">
          <Text size="sm" c="var(--fw-text-muted)">
            {about}
          </Text>
          {asked.map((question, place) => {
            const { id, label, help, example, options, optional } = question;
            const problem = judged.includes(id) && problemWith(question, answers);
            const shared = {
              name: id,
              label: optional ? `${label} (optional)` : label,
              // The problem takes the help's place, so that the dialog keeps its height.
              description: problem ? undefined : help,
              value: typed[id],
              'data-autofocus': place === 0 || undefined,
              onChange: ({ currentTarget }: FormEvent<{ value: string }>) =>
                setTyped({ ...typed, [id]: currentTarget.value }),
            };
            return options ? (
              <NativeSelect key={id} {...shared} data={[...options]} />
            ) : (
              <TextInput
                key={id}
                {...shared}
                placeholder={example && `e.g. ${example}`}
                autoComplete="off"
                autoCapitalize="off"
                spellCheck={false}
                error={problem}
                withErrorStyles={!!answers[id]}
                // A message that appears above a pressed button could move it away from the click.
                onBlur={({ relatedTarget }) =>
                  answers[id] && !(relatedTarget instanceof HTMLButtonElement) && setJudged((ids) => [...ids, id])
                }
              />
            );
          })}
          <Group justify="flex-end" gap="xs" mt={4}>
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit">{submitLabel}</Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
