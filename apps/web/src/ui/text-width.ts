import { theme } from '../theme/theme.ts';

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** The room that a line of text needs, with a little to spare. It lets a picture be laid out before it is drawn. */
export function textWidth(text: string, weight: number, size: number, face = theme.fontFamily): number {
  ruler ??= new OffscreenCanvas(0, 0).getContext('2d');
  if (!ruler) return text.length * size;
  ruler.font = `${weight} ${size}px ${face}`;
  return Math.ceil(1.03 * ruler.measureText(text).width);
}
