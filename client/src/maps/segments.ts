/** This draws thin walls as a path. */
export const segments = (walls: readonly number[][]) =>
  walls.map(([x, y, toX, toY]) => `M${x} ${y}L${toX} ${toY}`).join("");
