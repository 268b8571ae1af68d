import { formatPath, type Path, toJson, toPointer } from '@formwork/document';
import { type FieldLink, type Finding, identify, type Phrase, type VerdictBlock } from '@formwork/schemas';
import { type ReactElement, useEffect, useState } from 'react';
import { useDefinition } from '../catalog/definitions.ts';
import { getEngine } from '../findings/engine.ts';
import { Sentences } from './text-blocks.tsx';

function nearestLink({ links = {} }: VerdictBlock, path: Path): FieldLink | undefined {
  const pointers = [...path.keys(), path.length].map((length) => toPointer(path.slice(0, length)));
  return pointers.map((pointer) => links[pointer]).findLast(Boolean);
}

/** What the validator says of an object that is in no file. The last answer stays until the next arrives. */
export function Verdict({ block }: { block: VerdictBlock }): ReactElement {
  const key = identify(block.object);
  const { definition, loading } = useDefinition(key);
  const [answer, setAnswer] = useState<readonly Finding[] | 'failed'>();
  const text = toJson(block.object);
  useEffect(() => {
    if (!definition) return;
    let isCurrent = true;
    // The worker loads the built-in schemas itself.
    void getEngine()
      .checkAlone(text, definition.source === 'built-in' ? [] : [definition])
      .catch(() => 'failed' as const)
      .then((found) => isCurrent && setAnswer(found));
    return () => {
      isCurrent = false;
    };
  }, [text, definition]);

  const sentences = (): Phrase[] => {
    if (!definition && !loading) {
      return [{ text: `Not checked: there is no schema for ${key?.kind ?? 'this object'}.`, tone: 'warning' }];
    }
    if (!answer || !definition) return [{ text: 'Checking…', tone: 'muted' }];
    if (answer === 'failed') return [{ text: 'Not checked: the checker did not answer.', tone: 'warning' }];
    if (answer.length === 0) return [{ text: `A valid ${definition.kind}.`, tone: 'good' }];
    return answer.map(({ severity, path, message }) => ({
      text: path.length > 0 ? `${formatPath(path)}: ${message}` : message,
      tone: severity === 'error' ? 'bad' : 'warning',
      link: nearestLink(block, path),
    }));
  };
  return <Sentences block={{ type: 'sentences', sentences: sentences() }} />;
}
