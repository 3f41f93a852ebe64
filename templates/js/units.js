/** @typedef {{name: "box" | "row" | "column", cells: number[]}} Unit */

/**
 * Returns the boxes, rows and columns of a square grid: the groups that hold each digit once.
 * @param {number} size
 * @param {number[]} box Its rows and columns, or zeros for none.
 * @returns {Unit[]}
 */
export function unitsOf(size, [boxRows, boxColumns]) {
  const range = [...Array(size).keys()];
  /** @type {(name: Unit["name"], cellOf: (unit: number, i: number) => number) => Unit[]} */
  const family = (name, cellOf) => range.map((unit) => ({ name, cells: range.map((i) => cellOf(unit, i)) }));
  const boxes = family("box", (box, i) => {
    const row = Math.floor(box / boxRows) * boxRows + Math.floor(i / boxColumns);
    return row * size + (box % boxRows) * boxColumns + (i % boxColumns);
  });
  return [...(boxRows ? boxes : []), ...family("row", (row, i) => row * size + i), ...family("column", (column, i) => i * size + column)];
}
