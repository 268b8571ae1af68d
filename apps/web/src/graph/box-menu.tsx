import { Menu } from '@mantine/core';
import { Ellipsis } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { connect, kindAndName, useBoxMenu, waysOf } from './connect-objects.ts';
import classes from './graph.module.css';
import type { GraphObject } from './reference-graph.ts';

const MOST_LISTED = 40;
const MOST_WITHOUT_SEARCH = 8;

function Ways({ id }: { id: string }): ReactElement {
  const [onlyWith] = useState(useBoxMenu.getState().onlyWith);
  const ways = useMemo(() => waysOf(id, onlyWith), [id, onlyWith]);
  const [typed, setTyped] = useState('');
  const found = ways.filter(({ other }) => kindAndName(other).toLowerCase().includes(typed.trim().toLowerCase()));
  return (
    <>
      {ways.length > MOST_WITHOUT_SEARCH && (
        <Menu.Search
          aria-label="Find an object"
          placeholder="Find an object"
          value={typed}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      )}
      <Menu.Label>{found.length > 0 ? 'Connect to' : 'Nothing here to connect it to'}</Menu.Label>
      <div className={classes.ways}>
        {found.slice(0, MOST_LISTED).map((way) => (
          <Menu.Item key={`${way.other.id} ${way.title}`} onClick={() => connect(way)}>
            {kindAndName(way.other)}{' '}
            <small>{way.from === way.other ? `Changes that ${way.other.kind}: ${way.title}` : way.title}</small>
          </Menu.Item>
        ))}
      </div>
      {found.length > MOST_LISTED && <Menu.Label>Type to find the other {found.length - MOST_LISTED}</Menu.Label>}
    </>
  );
}

/** Does from the keyboard what dragging a box does. */
export function BoxMenu({ boxId, object }: { boxId: string; object: GraphObject }): ReactElement {
  const isOpen = useBoxMenu((menu) => menu.boxId === boxId);
  const setOpen = (opens: boolean): void => {
    if (opens || isOpen) useBoxMenu.setState({ boxId: opens ? boxId : undefined, onlyWith: undefined });
  };
  return (
    <Menu
      opened={isOpen}
      onChange={setOpen}
      position="bottom-start"
      width={300}
      withInitialFocusPlaceholder={false}
      returnFocus
    >
      <Menu.Target>
        <button
          type="button"
          className={`${classes.more} nopan`}
          aria-label={`Connect ${object.kind} ${object.name}`}
          title="Connect to…"
        >
          <Ellipsis size={14} aria-hidden />
        </button>
      </Menu.Target>
      <Menu.Dropdown>
        <Ways id={object.id} />
      </Menu.Dropdown>
    </Menu>
  );
}
