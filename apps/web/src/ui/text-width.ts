import { theme } from '../theme/theme.ts';

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** The room that a line of text needs, with a little to spare. It lets a picture be laid out before it is drawn. */
export function textWidth(text: string, weight: number, size: number, face = theme.fontFamily): number {
  ruler ??= new OffscreenCanvas(0, 0).getContext('2d');
  if (!ruler) return text.length * size;
  ruler.font = `${weight} ${size}px ${face}`;
  return Math.ceil(1.03 * ruler.measureText(text).width);
}

/** The lines that a text takes when it wraps after spaces and dashes, and inside a word that has no room. */
export function lineCount(text: string, room: number, widthOf: (text: string) => number, most = Infinity): number {
  let [lines, line] = [1, ''];
  for (const word of text.split(/(?<=[ -])/)) {
    if (lines >= most) break;
    if (line && widthOf((line + word).trimEnd()) > room) [lines, line] = [lines + 1, ''];
    if (!line) lines += Math.max(0, Math.ceil(widthOf(word.trimEnd()) / room) - 1);
    line += word;
  }
  return Math.min(lines, most);
}
