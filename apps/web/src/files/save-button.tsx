import { counted } from '@formwork/schemas';
import { Button } from '@mantine/core';
import { type ReactElement, useEffect, useState } from 'react';
import { useWorkspace } from '../workspace/store.ts';
import { countUnsaved, saveAll } from './save.ts';

/** A keystroke changes the count by its own file alone. */
function useUnsavedCount(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    let total = countUnsaved(useWorkspace.getState().files);
    setCount(total);
    return useWorkspace.subscribe(({ files, edit }) => {
      total = edit ? total + countUnsaved([edit.after]) - countUnsaved([edit.before]) : countUnsaved(files);
      setCount(total);
    });
  }, []);
  return count;
}

/** The main action in a folder. */
export function SaveButton(): ReactElement {
  const count = useUnsavedCount();
  const files = counted(count, 'file');
  return (
    <Button
      flex="none"
      miw={72}
      aria-label={count > 0 ? `Save ${files}` : undefined}
      disabled={count === 0}
      onClick={saveAll}
    >
      {count > 1 ? `Save ${count}` : 'Save'}
    </Button>
  );
}
