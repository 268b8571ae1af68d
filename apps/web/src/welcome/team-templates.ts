import { baseName } from '@formwork/repository';
import { capitalize, type Template } from '@formwork/schemas';
import { useEffect, useState } from 'react';
import { request } from '../api/request.ts';
import { useSession } from '../api/session.ts';
import { notifyFailure } from '../ui/notices.ts';

function templateOf({ name, text }: { name: string; text: string }): Template {
  const fileName = baseName(name);
  const words = fileName.replace(/\.\w+$/, '').replace(/[-_]/g, ' ');
  const about = /^# *(?!yaml-language-server)(\S.*)/m.exec(text)?.[1] ?? name;
  return { id: name, pack: '', title: capitalize(words), about, fileName, yaml: text };
}

/** Those of the folder that `.formwork.yaml` names. */
export function useTeamTemplates(): readonly Template[] {
  const mayRead = useSession(({ session }) => session?.mode === 'laptop' && session.authorized);
  const [templates, setTemplates] = useState<readonly Template[]>([]);
  useEffect(() => {
    if (!mayRead) return;
    request('GET templates').then(
      (files) => setTemplates(files.templates.map(templateOf)),
      (error) => notifyFailure("Your team's templates were not read", error),
    );
  }, [mayRead]);
  return templates;
}
