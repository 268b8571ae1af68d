import { locate, positionAt, valueAt } from '../../src/index.ts';

/**
 * Checks that an edit changed no line outside its target, and gives the first such line otherwise. The target is the
 * entry; for a move, the items between; and the parent where it was or becomes empty, or is written in brackets.
 */
export function lineChangedOutsideTarget(file, index, edit, after) {
  const root = file.documents[index].content.value;
  const parentPath = edit.path.slice(0, -1);
  const linesOf = (path) => {
    const { key, value } = locate(file, index, path);
    return [positionAt(file, (key ?? value).start).line - 1, positionAt(file, value.end).line - 1];
  };
  const before = file.text.split('\n');
  const holder = locate(file, index, parentPath);
  const size = Object.keys(valueAt(root, parentPath) ?? {}).length;
  const adds = ['insert', 'duplicate'].includes(edit.op) || valueAt(root, edit.path) === undefined;
  const bracketed = '[{'.includes(file.text[holder.value.start]);
  const nearest = edit.path.findLastIndex((_, i) => valueAt(root, edit.path.slice(0, i)) !== undefined);
  const fillsEmpty = adds && Object.keys(valueAt(root, edit.path.slice(0, nearest)) ?? {}).length === 0;

  if (adds && !bracketed && !fillsEmpty) return firstLineLost(before, after.split('\n'));
  let [first, last] = linesOf(bracketed || fillsEmpty || (edit.op === 'remove' && size === 1) ? parentPath : edit.path);
  if (edit.op === 'move') {
    const other = linesOf([...parentPath, edit.to]);
    [first, last] = [Math.min(first, other[0]), Math.max(last, other[1])];
    while (/^\s*#/.test(before[last + 1] ?? '')) last++;
  }
  // Comments that are indented into the entry are part of it.
  const indent = (line = '') => line.search(/\S/);
  while (/^\s*#/.test(before[last + 1] ?? '') && indent(before[last + 1]) > indent(before[first])) last++;
  // An item's value can start below its dash, and a moved item takes the comments above it.
  if (typeof edit.path.at(-1) === 'number' || typeof parentPath.at(-1) === 'number') {
    const emptiesParent = edit.op === 'remove' && size === 1;
    const isList = Array.isArray(valueAt(root, edit.path));
    if (emptiesParent || isList || !/^\s*-(\s|$)/.test(before[first])) {
      while (first > 0 && /^\s*(#|-\s*([&#].*)?$|$)/.test(before[first - 1].trimEnd())) first--;
    }
  }
  while (edit.op === 'move' && /^\s*#/.test(before[first - 1] ?? '')) first--;
  if (edit.op === 'remove') {
    // One blank line goes with an item of a spaced list, and the line after `- first:` moves up beside the dash.
    if (before[first - 1]?.trim() === '') first--;
    const besideDash = /^\s*- /.test(before[linesOf(edit.path)[0]]);
    while (besideDash && before[last + 1]?.trim() === '') last++;
    if (besideDash && (typeof edit.path.at(-1) === 'string' || typeof parentPath.at(-1) === 'number')) last++;
  }

  const lines = after.split('\n');
  const same = (a, b) => a?.replace(/\r$/, '') === b?.replace(/\r$/, '');
  const head = before.slice(0, first).find((line, i) => !same(line, lines[i]));
  return head ?? before.slice(last + 1).find((line, i, tail) => !same(line, lines.at(i - tail.length)));
}

/** An addition keeps every line, in order. A dash may pass to the new first entry. */
function firstLineLost(before, after) {
  const bare = (line) =>
    line.replace(/^[ -]*(?= [^ -])|\r$/g, (part) => (part === '\r' ? '' : ' '.repeat(part.length)));
  let at = 0;
  return before.find((line) => {
    while (at < after.length && bare(after[at]) !== bare(line)) at++;
    return at++ >= after.length;
  });
}
