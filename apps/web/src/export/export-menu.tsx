import { Menu } from '@mantine/core';
import type { ReactElement } from 'react';
import { useView } from '../workspace/view.ts';
import {
  copyEverything,
  copyResource,
  downloadFile,
  downloadJson,
  downloadKustomization,
  downloadResource,
  downloadYaml,
} from './exports.ts';

export function ExportMenu({ children }: { children: ReactElement }): ReactElement {
  const fileId = useView((view) => view.fileId);
  const documentId = useView((view) => view.documentId);
  return (
    <Menu position="bottom-end" width={260}>
      <Menu.Target>{children}</Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>Download</Menu.Label>
        <Menu.Item disabled={!documentId} onClick={() => downloadResource(documentId)}>
          This resource
        </Menu.Item>
        <Menu.Item onClick={() => downloadFile(fileId)}>This file</Menu.Item>
        <Menu.Item onClick={downloadYaml}>Everything as one YAML file</Menu.Item>
        <Menu.Item onClick={downloadJson}>Everything as JSON</Menu.Item>
        <Menu.Item onClick={downloadKustomization}>Zip with a kustomization.yaml</Menu.Item>
        <Menu.Divider />
        <Menu.Item disabled={!documentId} onClick={() => copyResource(documentId)}>
          Copy this resource
        </Menu.Item>
        <Menu.Item onClick={copyEverything}>Copy everything</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
