import { folderOf, joinPath, KUSTOMIZATION_NAMES } from '@formwork/repository';
import { ArrowUpRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDisk } from '../../workspace/disk.ts';
import type { WorkspaceFile } from '../../workspace/file.ts';
import { currentLayout } from '../../workspace/roles.ts';
import { getDocument, getFile, useWorkspace } from '../../workspace/store.ts';
import { selectFile } from '../../workspace/view.ts';
import type { ControlProps } from '../controls/control.ts';
import { TextInput } from '../controls/text.tsx';
import { IconButton } from '../inputs/buttons.tsx';
import { matching } from '../inputs/combobox.tsx';
import type { Option } from '../inputs/option-list.tsx';
import { useValue } from '../state/watch.ts';
import { offerPaths } from './offer-paths.ts';

const filesByName = new WeakMap<readonly WorkspaceFile[], Map<string, WorkspaceFile>>();

/** A folder stands for its kustomization. */
function fileAt(path: string, outline: readonly WorkspaceFile[]): WorkspaceFile | undefined {
  const files = filesByName.get(outline) ?? new Map(outline.map((file) => [file.name, file]));
  filesByName.set(outline, files);
  return [path, ...KUSTOMIZATION_NAMES.map((name) => joinPath(path, name))]
    .map((name) => files.get(name))
    .find(Boolean);
}

/** A path from the file's own folder. It offers the open files, and leads to the one that it names. */
export function PathInput(props: ControlProps): ReactElement {
  const { place } = props;
  const { path: hint = 'file' } = place.field.hint;
  const value = useValue(place);
  const outline = useWorkspace((workspace) => workspace.outline);
  const folder = folderOf(getFile(getDocument(place.session.source.documentId)?.fileId)?.name ?? '');
  const text = typeof value === 'string' ? value : '';
  const key = (hint === 'keyed-file' && /^[^=/]*=/.exec(text)?.[0]) || '';
  const named = text === key ? undefined : fileAt(joinPath(folder, text.slice(key.length)), outline);
  const options = (typed: string): Option[] => {
    const offered = offerPaths(folder, hint, currentLayout(), useDisk.getState().otherNames);
    return matching(offered, typed.slice(key.length).replace(/^\.\//, '')).map((option) => ({
      ...option,
      value: key + option.value,
    }));
  };
  return (
    <TextInput
      {...props}
      options={options}
      suffix={
        named && <IconButton icon={ArrowUpRight} label={`Open ${named.name}`} onClick={() => selectFile(named.id)} />
      }
    />
  );
}
