import type { TargetReport } from '@formwork/repository';
import { Combobox, useCombobox } from '@mantine/core';
import { Check, ChevronDown, Layers, TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { pickedTarget, pickTarget, useTargets } from '../findings/targets.ts';
import { SelectFirst } from '../ui/select-first.ts';
import classes from './targets.module.css';
import { useTargetsOfSelection } from './targets-of-selection.ts';

const MOST_LISTED = 100;
const PICKED_KEY = 'formwork.picked-target';
/** No target has this id. */
const NONE = '';

function describe({ type, deployer }: TargetReport): string {
  if (deployer) return `${deployer.tool === 'flux' ? 'Flux' : 'Argo CD'} ${deployer.kind}`;
  return { kustomization: 'Kustomization', chart: 'Helm chart', manifests: 'Manifests' }[type];
}

function TargetOption({ target }: { target: TargetReport }): ReactElement {
  const isPicked = useTargets(({ picked }) => picked === target.id);
  return (
    <Combobox.Option value={target.id} className={classes.option} active={isPicked} aria-label={target.name}>
      <strong title={target.name}>{target.name}</strong>
      {isPicked && <Check size={14} />}
      <span data-failed={target.state === 'not-built' || undefined}>
        {target.state === 'not-built' ? 'Not built' : describe(target)}
      </span>
    </Combobox.Option>
  );
}

function TargetOptions({ typed }: { typed: string }): ReactElement {
  const targets = useTargets((state) => state.targets);
  const hasPicked = useTargets((state) => pickedTarget(state) !== undefined);
  const near = new Set(useTargetsOfSelection());
  const words = typed.toLowerCase().split(/\s+/);
  const found = targets
    .filter(({ name, folder }) => words.every((word) => `${name} ${folder}`.toLowerCase().includes(word)))
    .sort((a, b) => Number(near.has(b)) - Number(near.has(a)));
  const group = (label: string, isNear: boolean): ReactElement => (
    <Combobox.Group label={label}>
      {found
        .slice(0, MOST_LISTED)
        .map((target) => near.has(target) === isNear && <TargetOption key={target.id} target={target} />)}
    </Combobox.Group>
  );
  return (
    <>
      <Combobox.Options aria-label="Targets" className={classes.options} tabIndex={-1}>
        {group('With this file', true)}
        {group(near.size > 0 ? 'Others' : 'Targets', false)}
        {hasPicked && !typed && <Combobox.Option value={NONE}>No target</Combobox.Option>}
      </Combobox.Options>
      {found.length === 0 && <Combobox.Empty>No target matches</Combobox.Empty>}
      {found.length > MOST_LISTED && (
        <Combobox.Empty>Type to find the other {found.length - MOST_LISTED}</Combobox.Empty>
      )}
    </>
  );
}

/** A reload keeps the pick, and a lone target needs none. */
function useKeptPick(): void {
  useEffect(() => {
    const { targets, picked } = useTargets.getState();
    const sole = targets.length === 1 ? targets[0]?.id : undefined;
    pickTarget(picked ?? sole ?? (sessionStorage.getItem(PICKED_KEY) || undefined));
    return useTargets.subscribe((now, before) => {
      if (now.picked !== before.picked) sessionStorage.setItem(PICKED_KEY, now.picked ?? NONE);
    });
  }, []);
}

export function TargetPicker(): ReactElement {
  useKeptPick();
  const [typed, setTyped] = useState('');
  const target = useTargets(pickedTarget);
  const combobox = useCombobox({
    onDropdownOpen: () => combobox.focusSearchInput(),
    onDropdownClose: () => setTyped(''),
  });
  const pick = (id: string): void => {
    pickTarget(id === NONE ? undefined : id);
    combobox.closeDropdown();
    combobox.focusTarget();
  };
  return (
    <Combobox
      store={combobox}
      width={420}
      position="bottom-start"
      shadow="md"
      keepMounted={false}
      onOptionSubmit={pick}
    >
      <Combobox.Target targetType="button" withAriaAttributes={false}>
        <button
          type="button"
          className={classes.picker}
          aria-label={`Target: ${target?.name ?? 'none'}`}
          aria-haspopup="listbox"
          aria-expanded={combobox.dropdownOpened}
          title={target && `${target.name}: ${target.state === 'not-built' ? 'not built' : describe(target)}`}
          onClick={() => combobox.toggleDropdown()}
        >
          {target?.state === 'not-built' ? <TriangleAlert size={14} color="var(--fw-warning)" /> : <Layers size={14} />}
          <span data-picked={target && ''}>
            <bdi dir="ltr">{target?.name ?? 'Pick a target'}</bdi>
          </span>
          <ChevronDown size={14} />
        </button>
      </Combobox.Target>
      <Combobox.Dropdown onKeyDown={({ key }) => key === 'Escape' && combobox.focusTarget()}>
        <Combobox.Search
          data-own-undo
          aria-label="Search targets"
          placeholder="Search targets"
          value={typed}
          onChange={({ target: { value } }) => setTyped(value)}
        />
        <TargetOptions typed={typed} />
        <SelectFirst key={typed} store={combobox} />
      </Combobox.Dropdown>
    </Combobox>
  );
}
