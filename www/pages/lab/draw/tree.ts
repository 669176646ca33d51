// The latest nodes of the search tree, with the root at the top and time running to the right.
import type { TreeNode } from "lexidoku-lab-wasm";
import type { Words } from "../topic";
import type { Pen, Point } from "./surface";

const PADDING = 16;
const LARGEST_GAP = { across: 62, down: 38 };
/** The room that labels need. */
const LABEL_GAP = { across: 52, down: 13 };

interface Placed {
  node: TreeNode;
  parent: Placed | undefined;
  column: number;
}

/** The nodes come in the order of their making, so a first child goes under its parent. */
function arrange(nodes: TreeNode[]): Placed[] {
  const path = new Map<number, Placed>();
  let [column, depth] = [0, -1];
  return nodes.map((node) => {
    if (node.depth <= depth) column++;
    depth = node.depth;
    const placed = { node, parent: path.get(depth - 1), column };
    path.set(depth, placed);
    return placed;
  });
}

export function drawTree(pen: Pen, nodes: TreeNode[], words: Words): void {
  if (!nodes.length) {
    pen.text("The search tree grows here.", [pen.width / 2, pen.height / 2], 14, "quiet");
    return;
  }
  const placed = arrange(nodes);
  const depths = nodes.map(({ depth }) => depth);
  const top = Math.min(...depths);
  const [columns, levels] = [placed.at(-1)?.column ?? 0, Math.max(...depths) - top];
  const across = Math.min(LARGEST_GAP.across, (pen.width - 2 * PADDING - 44) / columns);
  const down = Math.min(LARGEST_GAP.down, (pen.height - 2 * PADDING) / levels);
  const left = (pen.width - 44 - columns * across) / 2;
  const at = ({ node, column }: Placed): Point => [
    left + column * across,
    PADDING + (node.depth - top) * down,
  ];
  // A parent that has left the trace lies somewhere off to the left.
  const branch = (child: Placed): Point[] => {
    const [x, y] = at(child);
    if (child.node.depth === 0) return [];
    const [parentX, parentY] = child.parent ? at(child.parent) : [0, y - down];
    const elbow = parentY + down * 0.45;
    const stem: Point[] = child.parent ? [[parentX, parentY]] : [];
    return [...stem, [parentX, elbow], [x, elbow], [x, y]];
  };
  pen.lines(placed.filter(({ node }) => !node.isOpen).map(branch), "edge");
  pen.lines(placed.filter(({ node }) => node.isOpen).map(branch), "accent", 2.5);

  const radius = Math.max(1.2, Math.min(4.5, across / 2.5, down / 2.5));
  const hasLabels = across >= LABEL_GAP.across && down >= LABEL_GAP.down;
  const current = placed.findLast(({ node }) => node.isOpen);
  for (const each of placed) {
    const { fate, isOpen, depth, choice } = each.node;
    const [x, y] = at(each);
    if (fate === "deadEnd") pen.cross([x, y], radius, "alarm", radius > 2 ? 2 : 1);
    else if (fate === "solution") pen.disc([x, y], radius + 3, "surface", "good", 3);
    else pen.disc([x, y], radius, isOpen ? "accent" : "edge");
    if (!hasLabels && each !== current) continue;
    const label = depth ? words.label(...choice) : "start";
    pen.text(label, [x + radius + 6, y], 11, isOpen ? "ink" : "quiet", { align: "left" });
  }
}
