import { isDns1035Label, isDns1123Subdomain } from '@formwork/schemas';
import { change } from '../../../kit/quick-fixes.ts';
import type { Field, Rule } from '../field.ts';
import { all, each, fields, optional, text } from '../rules.ts';

const LABEL_FORM = 'letters, digits or inner "-", starting with a letter';
const APPROVAL = 'api-approved.kubernetes.io';

export const nameLabel: Rule = text(`up to 63 lower-case ${LABEL_FORM}`, isDns1035Label);
const kindName: Rule = text(`up to 63 ${LABEL_FORM}`, (kind) => isDns1035Label(kind.toLowerCase()));

export const definitionName: Rule = (definition) => {
  const [plural, group] = [definition.at('spec', 'names', 'plural').text, definition.at('spec', 'group').text];
  const name = definition.at('metadata', 'name');
  const meant = `${plural}.${group}`;
  if (!plural || !group || name.text === meant) return;
  name.refuse('name', `The name must be the plural and the group: ${meant}.`, change(name.path, meant));
};

/** `annotations` are those that the CRD will have. */
export function checkGroup(group: Field, annotations: Field | undefined): void {
  text(
    'a lower-case domain with a dot, such as storage.example.com',
    (name) => isDns1123Subdomain(name) && name.includes('.'),
  )(group);
  if (!/(^|\.)(k8s|kubernetes)\.io$/.test(group.text)) return;
  const approval = annotations?.at(APPROVAL);
  if (!approval?.isFilled) {
    const orElse = approval ? `, or add the annotation ${APPROVAL}` : '';
    group.refuse('required', `This domain is reserved for Kubernetes itself. Use one of your own${orElse}.`);
  } else if (!/^(unapproved|[a-z][\w+.-]*:\/\/[^/\s])/i.test(approval.text)) {
    approval.refuse('format', 'Give the URL of the approval, or a reason that starts with "unapproved".');
  }
}

const listKind: Rule = (names) => {
  const [kind, list] = [names.at('kind'), names.at('listKind')];
  if (list.isFilled && list.text === kind.text) {
    list.refuse('conflict', `The list's kind must differ from the kind. Use ${kind.text}List.`);
  } else if (!list.isFilled && kind.text.length <= 63 && `${kind.text}List`.length > 63) {
    kind.refuse('too-long', 'With List added, this is over 63 characters. Shorten it, or set listKind.');
  }
};

export const kindNames: Rule = all(
  fields({
    plural: nameLabel,
    singular: optional(nameLabel),
    shortNames: each(nameLabel),
    categories: each(nameLabel),
    kind: kindName,
    listKind: optional(kindName),
  }),
  listKind,
);
