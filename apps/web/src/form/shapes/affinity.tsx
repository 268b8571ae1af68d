import type { Field } from '@formwork/schemas/fields';
import { memo, type ReactElement, type ReactNode } from 'react';
import { type Control, type ControlProps, RANK } from '../controls/control.ts';
import { ListBody } from '../controls/list.tsx';
import { TextInput } from '../controls/text.tsx';
import { AddPicker } from '../inputs/add-picker.tsx';
import { matching } from '../inputs/combobox.tsx';
import type { Option } from '../inputs/option-list.tsx';
import { AddFieldAbove } from '../layout/add-field.tsx';
import { FieldActions } from '../layout/field-actions.tsx';
import { Part } from '../layout/field-input.tsx';
import { FieldView, NO_FIELDS, ObjectFields } from '../layout/field-view.tsx';
import layout from '../layout/layout.module.css';
import { Notes } from '../layout/notes.tsx';
import { Rows } from '../layout/rows.tsx';
import { appendItem } from '../state/edit-entries.ts';
import type { Place } from '../state/place.ts';
import { useLength, useWatch, useWrapper } from '../state/watch.ts';
import { affinitySentences, openingOf, PREFERRED, REQUIRED, RULE_KINDS, type RuleKind } from './affinity-rules.ts';
import { LabelSelector } from './label-selector.tsx';
import { NODE_LABELS } from './requirement.tsx';
import classes from './shapes.module.css';
import { fits, hasFields } from './structure.ts';

const ITEM = {};
const NODE_TERM = ['matchExpressions'];
const POD_TERM = ['topologyKey', 'labelSelector'];
const TOPOLOGIES = NODE_LABELS.slice(0, 3);

interface RuleProps {
  readonly place: Place;
  readonly kind: RuleKind;
  /** The field that this control draws. */
  readonly within: Place;
}

function Sentence({ place, kind, within, children }: RuleProps & { children?: ReactNode }): ReactElement {
  return (
    <div className={layout.entry}>
      <div className={`${layout.line} ${classes.sentence}`}>
        <strong>{openingOf(kind, Number(place.segment))}</strong>
        {children}
        <span>{children ? 'with pods where' : 'where'}</span>
      </div>
      <FieldActions place={place} control={affinityControl} within={within} />
    </div>
  );
}

function Term({ term, ...rule }: RuleProps & { term: Place }): ReactElement {
  if (rule.kind.group === 'nodeAffinity') {
    const tests = term.child('matchExpressions');
    return (
      <>
        <Sentence {...rule} />
        <div className={layout.body}>
          <Part place={tests}>
            <ListBody place={tests} label="condition" />
          </Part>
          <ObjectFields place={term} omit={NODE_TERM} common={NO_FIELDS} />
        </div>
      </>
    );
  }
  const [topology, pods] = [term.child('topologyKey'), term.child('labelSelector')];
  return (
    <>
      <Sentence {...rule}>
        <Part place={topology}>
          <TextInput place={topology} className={classes.subject} options={(typed) => matching(TOPOLOGIES, typed)} />
        </Part>
      </Sentence>
      <div className={layout.body}>
        <Part place={pods}>
          <LabelSelector place={pods} />
        </Part>
      </div>
    </>
  );
}

function RuleCard(rule: RuleProps): ReactElement {
  const { place, kind } = rule;
  const term = kind.term ? place.child(kind.term) : place;
  const isOfPods = kind.group !== 'nodeAffinity';
  const body = <Term {...rule} term={term} />;
  return (
    <div className={classes.rule} {...useWrapper(place)}>
      {term === place ? body : <Part place={term}>{body}</Part>}
      {(kind.term || isOfPods) && (
        <div className={layout.body}>
          {kind.term && <FieldView place={place.child('weight')} />}
          {isOfPods && <ObjectFields place={term} omit={POD_TERM} common={NO_FIELDS} adds />}
        </div>
      )}
      <Notes place={place} />
    </div>
  );
}

const Rule = memo((rule: RuleProps): ReactElement => {
  const { place } = rule;
  return useWatch(place, () => place.mark.view) ? <FieldView place={place} entry={ITEM} /> : <RuleCard {...rule} />;
});

function RuleList({ group, kind, within }: Omit<RuleProps, 'place'> & { group: Place }): ReactNode {
  const list = group.at(...kind.list);
  const rows = (
    <Rows
      place={list}
      count={useLength(list)}
      row={(index) => <Rule key={index} place={list.child(index)} kind={kind} within={within} />}
      indexOf={Number}
    />
  );
  return kind.list.reduceRight<ReactNode>(
    (inner, _, depth) => <Part place={group.at(...kind.list.slice(0, depth + 1))}>{inner}</Part>,
    rows,
  );
}

/** Draws a whole affinity, or one of its three groups where a CRD has only that. */
function Affinity({ place }: ControlProps): ReactElement {
  const isGroup = hasFields(place.field, REQUIRED);
  const groupOf = ({ group }: RuleKind): Place => (isGroup ? place : place.child(group));
  const kinds = RULE_KINDS.filter(({ group }) => (isGroup ? group === place.name : hasFields(place.field, group)));
  const groups = [...new Set(kinds.map(groupOf))].map((group) => {
    const lists = kinds
      .filter((kind) => groupOf(kind) === group)
      .map((kind) => <RuleList key={kind.offer} group={group} kind={kind} within={place} />);
    return isGroup ? (
      lists
    ) : (
      <Part key={group.name} place={group}>
        {lists}
      </Part>
    );
  });
  const add = ({ value: offer }: Option): void => {
    const kind = kinds.find((each) => each.offer === offer);
    if (kind) appendItem(groupOf(kind).at(...kind.list), kind.blank);
  };
  return (
    <div className={layout.stack}>
      {groups}
      <div className={layout.footer}>
        <AddPicker
          label="Add rule"
          options={(typed) =>
            matching(
              kinds.map(({ offer }) => ({ value: offer })),
              typed,
            )
          }
          onPick={add}
        >
          Add rule
        </AddPicker>
        <AddFieldAbove place={place} />
      </div>
    </div>
  );
}

function isGroup(field: Field | undefined, name: string): boolean {
  const kinds = RULE_KINDS.filter(({ group }) => group === name);
  const holdsTerms = ({ list, term }: RuleKind): boolean => {
    const path = [...list, 0, ...(term ? [term] : [])];
    const found = path.reduce<Field | undefined>((each, segment) => each?.child(segment), field);
    return !!found && hasFields(found, ...(name === 'nodeAffinity' ? NODE_TERM : POD_TERM));
  };
  return !!field && kinds.length > 0 && hasFields(field, REQUIRED, PREFERRED) && kinds.every(holdsTerms);
}

export const affinityControl: Control = {
  name: 'affinity',
  rank: RANK.shape,
  layout: 'section',
  matches: (field, name) => {
    const groups = Object.keys(field.schema.properties ?? {});
    return isGroup(field, name) || (groups.length > 0 && groups.every((group) => isGroup(field.child(group), group)));
  },
  accepts: fits,
  summary: affinitySentences,
  endsWithAdd: true,
  Body: Affinity,
};
