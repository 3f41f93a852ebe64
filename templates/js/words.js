/**
 * Writes "1 swap" or "2 swaps".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Writes "a, b and c".
 * @param {(string | number)[]} items
 */
export function listed(items) {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/**
 * Writes 3:07, or 1:03:07 from an hour on.
 * @param {number} milliseconds
 */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`}:${twoDigits(seconds)}`;
}

/**
 * @param {number} cell
 * @param {number} columns
 */
export function placeName(cell, columns) {
  return `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
}

/**
 * Returns four characters that stand for a text in saved progress. Saved games hold these, so it never changes.
 * @param {string} text
 */
export function fingerprint(text) {
  // FNV-1a.
  let hash = 2166136261;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 16777619);
  return (hash >>> 0).toString(36).padStart(4, "0").slice(-4);
}
