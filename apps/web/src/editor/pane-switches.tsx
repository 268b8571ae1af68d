import { LANGUAGES, type Language } from '@formwork/codegen/languages';
import { ActionIcon, Button, Menu } from '@mantine/core';
import { Check, ChevronDown, Copy, Layers } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { copyFile } from '../export/exports.ts';
import { useHasTargets } from '../findings/targets.ts';
import { useView } from '../workspace/view.ts';
import classes from './editor.module.css';
import { usePane } from './pane-state.ts';
import { WrapSwitch } from './wrap-switch.tsx';

const CHOICES = [undefined, ...(Object.keys(LANGUAGES) as Language[])];

const titleOf = (language: Language | undefined): string => (language ? LANGUAGES[language].title : 'YAML');

function LanguageSwitch(): ReactElement {
  const shown = usePane((pane) => pane.language);
  // A jump to a line needs the YAML.
  useEffect(() => useView.subscribe(({ lineRequest }) => lineRequest && usePane.setState({ language: undefined })), []);
  return (
    <Menu position="bottom-end" width={220}>
      <Menu.Target>
        <Button
          variant="default"
          size="compact-xs"
          fz="xs"
          aria-label={`Language: ${titleOf(shown)}`}
          rightSection={<ChevronDown size={12} />}
        >
          {titleOf(shown)}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {CHOICES.map((language) => (
          <Menu.Item
            key={titleOf(language)}
            rightSection={language === shown && <Check size={14} />}
            onClick={() => usePane.setState({ language })}
          >
            {titleOf(language)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export function PaneSwitches({ fileId }: { fileId: string }): ReactElement {
  const { language, showsBuilt } = usePane();
  const hasTargets = useHasTargets();
  return (
    <>
      {(hasTargets || showsBuilt) && (
        <Button
          variant={showsBuilt ? 'filled' : 'default'}
          size="compact-xs"
          fz="xs"
          aria-pressed={showsBuilt}
          leftSection={<Layers size={12} />}
          onClick={() => usePane.setState({ showsBuilt: !showsBuilt })}
        >
          Built
        </Button>
      )}
      <LanguageSwitch />
      <div className={classes.tools}>
        <WrapSwitch />
        {/* Code has its own Copy. This one would look the same, and copy the Secret values that the code leaves out. */}
        {!language && (
          <ActionIcon title="Copy YAML" aria-label="Copy YAML" onClick={() => copyFile(fileId)}>
            <Copy size={15} />
          </ActionIcon>
        )}
      </div>
    </>
  );
}
