// Prints what independent readers make of exported files, as JSON.
// Usage: node readers.mjs NODE_MODULES STEM, where STEM.puz, STEM.ipuz and STEM.xd exist.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @typedef {object} Reading
 * @property {string[][]} squares what each square holds, or "" for a block
 * @property {number[]} circles places in the grid, counted row by row
 * @property {Record<string, string>} clues by label, such as 1A
 */

const modules = resolve(process.argv[2]);
const stem = process.argv[3];
const load = createRequire(join(modules, "/"));
const puzjs = load("puzjs");
const xdTools = load("xd-crossword-tools");
// This package's CommonJS entry does not load.
const xwordParser = await import(pathToFileURL(join(modules, "@xwordly/xword-parser/dist/index.mjs")).href);

// puzjs logs as it reads.
console.log = () => {};

/**
 * @param {{across: any[], down: any[]}} lists
 * @param {(clue: any, index: number) => [number, string]} numberAndText
 * @returns {Record<string, string>}
 */
function byLabel(lists, numberAndText) {
  /** @type {Record<string, string>} */
  const clues = {};
  for (const [letter, list] of Object.entries({ A: lists.across, D: lists.down })) {
    list.forEach((clue, index) => {
      const [number, text] = numberAndText(clue, index);
      clues[number + letter] = text;
    });
  }
  return clues;
}

/**
 * @param {Buffer} file
 * @returns {Reading}
 */
function readPuz(file) {
  const puzzle = puzjs.decode(file);
  /** @type {any[][]} */
  const grid = puzzle.grid;
  return {
    squares: grid.map((row) => row.map((cell) => (cell === "." ? "" : (cell.solution ?? cell)))),
    circles: puzzle.circles,
    clues: byLabel(puzzle.clues, (text, number) => [number, text]),
  };
}

/**
 * @param {string} text
 * @returns {Reading}
 */
function readXD(text) {
  const puzzle = xdTools.xdToJSON(text);
  if (!puzzle.report.success) throw new Error(JSON.stringify(puzzle.report));
  /** @type {any[][]} */
  const tiles = puzzle.tiles;
  const styled = tiles.flatMap((row, r) => row.map((_, c) => puzzle.design?.positions[r]?.[c]));
  return {
    squares: tiles.map((row) => row.map((tile) => tile.word ?? tile.letter ?? "")),
    circles: styled.flatMap((style, index) => (style ? [index] : [])),
    clues: byLabel(puzzle.clues, (clue) => [clue.number, clue.body]),
  };
}

/**
 * @param {string} text
 * @returns {Reading}
 */
function readIpuz(text) {
  const puzzle = xwordParser.parse(text);
  /** @type {any[][]} */
  const cells = puzzle.grid.cells;
  return {
    squares: cells.map((row) => row.map((cell) => (cell.isBlack ? "" : cell.solution))),
    circles: cells.flat().flatMap((cell, index) => (cell.isCircled ? [index] : [])),
    clues: byLabel(puzzle.clues, (clue) => [clue.number, clue.text]),
  };
}

const puz = readFileSync(`${stem}.puz`);
process.stdout.write(
  JSON.stringify({
    "puzjs puz": readPuz(puz),
    // Its converter makes .xd of the notes too, which its parser takes only on one line.
    "xd-crossword-tools puz": readXD(xdTools.puzToXD(puz).replace(/^description:[^]*?(?=^rebus:|^## Grid)/m, "")),
    "xd-crossword-tools xd": readXD(readFileSync(`${stem}.xd`, "utf8")),
    "xword-parser ipuz": readIpuz(readFileSync(`${stem}.ipuz`, "utf8")),
  }),
);
