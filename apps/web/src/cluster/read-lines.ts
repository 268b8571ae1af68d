/** The values of a streamed answer, one JSON value a line, in the batches in which they arrive. */
export async function* readLines<Line>(response: Response): AsyncGenerator<Line[]> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = chunk.value.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    if (lines.length > 0) yield lines.map((line): Line => JSON.parse(line));
  }
}
