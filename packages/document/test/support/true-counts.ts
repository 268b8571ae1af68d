import { parseEvents } from 'js-yaml';
import { readChunk } from '../../src/read/read-chunk.ts';
import { splitChunks } from '../../src/read/split-chunks.ts';
import { surveyYaml } from '../../src/read/survey/survey-yaml.ts';

const heightOf = (value) =>
  typeof value === 'object' && value !== null ? 1 + Math.max(0, ...Object.values(value).map(heightOf)) : 0;

/** For each readable document of a file, what the survey counts beside what reading it finds. */
export function countsOf(file) {
  return [...splitChunks(file)].flatMap(({ start, end }) => {
    const text = file.slice(start, end);
    const { content, expansion } = readChunk(text);
    if (content.value === undefined) return [];
    const events = parseEvents(text, { maxDepth: 300 });
    const read = { depth: heightOf(content.value), nodes: events.length - 2, expansion };
    const { items: _, ...surveyed } = surveyYaml(text);
    return [{ text, surveyed, read }];
  });
}
