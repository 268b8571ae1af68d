import type { FlowBlock, FlowNode, Phrase } from '@formwork/schemas';
import { type Box, type Layout, layOut } from '../graph/lay-out.ts';
import { theme } from '../theme/theme.ts';
import { lineCount, textWidth } from '../ui/text-width.ts';

const LINE_HEIGHT = 18;
const MOST_LINES = 3;
const PADDING = { x: 26, y: 20 };
const WIDTH = { least: 110, most: 340 };

interface FlowBox extends Box {
  readonly node: FlowNode;
  /** Of the title, then of each detail. */
  readonly heights: readonly number[];
}

function widthOf({ text, code }: Phrase, isTitle: boolean): number {
  const face = code ? theme.fontFamilyMonospace : theme.fontFamily;
  return textWidth(text, isTitle ? 600 : 400, isTitle && !code ? 13 : 12, face);
}

function linesOf(phrase: Phrase, isTitle: boolean, room: number): number {
  return lineCount(phrase.text, room, (text) => widthOf({ ...phrase, text }, isTitle), MOST_LINES);
}

function phrasesOf(node: FlowNode): Phrase[] {
  return [node, ...(node.details ?? [])];
}

function naturalWidth(node: FlowNode): number {
  const widths = phrasesOf(node).map((phrase, place) => widthOf(phrase, place === 0));
  return Math.min(WIDTH.most, Math.max(WIDTH.least, Math.max(...widths) + PADDING.x));
}

/** Sizes come from measuring the text, so that one pass lays the flow out. */
function boxOf(node: FlowNode, width: number): FlowBox {
  const heights = phrasesOf(node).map((phrase, place) => LINE_HEIGHT * linesOf(phrase, place === 0, width - PADDING.x));
  return { id: node.id, node, heights, width, height: heights.reduce((sum, height) => sum + height, PADDING.y) };
}

/** Runs left to right where that fits, else top to bottom, with narrower boxes if it must. */
export function fitFlow({ nodes, edges }: FlowBlock, room: number): Layout & { boxes: FlowBox[] } {
  const longestLabel = Math.max(0, ...edges.map(({ label = '' }) => label.length));
  const natural = nodes.map((node) => boxOf(node, naturalWidth(node)));
  const across = { boxes: natural, ...layOut(natural, edges, 'LR', 40 + longestLabel * 6) };
  if (across.width <= room) return across;
  // Stacked boxes of one width read as a column.
  const stacked = (width: number): typeof across => {
    const boxes = nodes.map((node) => boxOf(node, width));
    return { boxes, ...layOut(boxes, edges, 'TB', longestLabel ? 48 : 34) };
  };
  const widest = Math.max(...natural.map(({ width }) => width));
  const full = stacked(widest);
  // The gaps do not shrink with the boxes, hence the margin.
  const narrower = Math.max(WIDTH.least, Math.floor((widest * room) / full.width) - 20);
  const down = full.width <= room ? full : stacked(narrower);
  return down.width < across.width ? down : across;
}
