// Hints from the reader's own position. Singles are found afresh; harder steps come from the grader's path.
import { listed, placeName } from "../words.js";

/**
 * @import { Step, SudokuGame } from "./game.js"
 *
 * @typedef {object} Clue One stage of a hint. Each says more than the one before.
 * @property {string} text
 * @property {number[]} cells The cells to mark.
 * @property {number} [target] The cell that it leads to.
 * @property {number} [digit] What the last stage enters in the target.
 */

/**
 * Returns the stages of a hint for an unsolved game. Only the last gives a digit.
 * @param {SudokuGame} game
 * @returns {Clue[]}
 */
export function hintFor(game) {
  const mistake = game.digits.findIndex((digit, cell) => digit && digit !== game.solution[cell]);
  if (mistake >= 0) return explainMistake(game, mistake);
  const candidates = game.digits.map((_, cell) => game.candidatesIn(cell));
  const stages = [];
  let single = findSingle(game, candidates);
  // Each step of the path rests only on those before it, whose digits are all placed by now.
  for (const step of game.secret.path) {
    if (single) break;
    const removed = (step.remove ?? []).filter((candidate) => candidates[cellPart(candidate)].includes(candidate % 10));
    for (const candidate of removed) {
      candidates[cellPart(candidate)] = candidates[cellPart(candidate)].filter((digit) => digit !== candidate % 10);
    }
    if (step.place && !game.digits[cellPart(step.place)]) {
      single = leadTo(game, `${lookFor(step)} It settles the ringed square.`, step.cells, cellPart(step.place));
    } else if (removed.length) {
      stages.push({ text: `${lookFor(step)} It rules out ${describeRemoved(game, removed)}.`, cells: step.cells });
      single = findSingle(game, candidates);
    }
  }
  return [...stages, ...(single ?? offerEasiest(game, candidates))];
}

/** @param {number} candidate */
function cellPart(candidate) {
  return Math.floor(candidate / 10);
}

/** @param {Step} step */
function lookFor({ technique }) {
  return `${technique[0].toUpperCase()}${technique.slice(1)}: look at the marked squares.`;
}

/**
 * @param {SudokuGame} game
 * @param {number[]} removed
 */
function describeRemoved(game, removed) {
  const cells = [...new Set(removed.map(cellPart))];
  const digitsIn = (/** @type {number} */ cell) => removed.filter((each) => cellPart(each) === cell).map((each) => each % 10);
  return cells.map((cell) => `${listed(digitsIn(cell))} at ${placeName(cell, game.size)}`).join("; ");
}

/**
 * @param {SudokuGame} game
 * @param {string} text
 * @param {number[]} cells
 * @param {number} target
 * @returns {Clue[]}
 */
function leadTo(game, text, cells, target) {
  const digit = game.solution[target];
  return [
    { text, cells, target },
    { text: `${digit} goes at ${placeName(target, game.size)}.`, cells: [], target, digit },
  ];
}

/**
 * Looks for the easiest digit to place, in the order that a person would.
 * @param {SudokuGame} game
 * @param {number[][]} candidates
 */
function findSingle(game, candidates) {
  for (const { name, cells } of game.units) {
    const empty = cells.filter((cell) => !game.digits[cell]);
    if (empty.length === 1) return leadTo(game, `Last value: only one digit is missing from the marked ${name}.`, cells, empty[0]);
  }
  for (const { name, cells } of game.units) {
    for (const digit of game.range) {
      const places = cells.filter((cell) => candidates[cell].includes(digit));
      if (places.length === 1) {
        return leadTo(game, `Hidden single: one digit has no place in the marked ${name} but the ringed square.`, cells, places[0]);
      }
    }
  }
  const cell = candidates.findIndex((digits) => digits.length === 1);
  return cell < 0 ? undefined : leadTo(game, "Naked single: every digit but one is ruled out of the ringed square.", game.peers[cell], cell);
}

/**
 * For a guest's puzzle that is beyond the grader.
 * @param {SudokuGame} game
 * @param {number[][]} candidates
 */
function offerEasiest(game, candidates) {
  const fewest = Math.min(...candidates.map((digits) => digits.length || Infinity));
  const cell = candidates.findIndex((digits) => digits.length === fewest);
  return leadTo(game, `Trial: no pattern that we know helps here. The ringed square has only ${fewest} candidates to try.`, [], cell);
}

/**
 * @param {SudokuGame} game
 * @param {number} target
 * @returns {Clue[]}
 */
function explainMistake(game, target) {
  const { name, cells } = /** @type {SudokuGame["units"][0]} */ (game.units.find((unit) => unit.cells.includes(target)));
  return [
    { text: `A mistake: one of your digits in the marked ${name} is wrong.`, cells },
    { text: `The ${game.digits[target]} at ${placeName(target, game.size)} was wrong, and is erased.`, cells: [], target, digit: 0 },
  ];
}
