/** @import { Grid } from "../grid.js" */

// A finger that moves fewer pixels than this is tapping.
const DRAG_THRESHOLD = 8;

/**
 * Lets tiles be tapped, or dragged on to each other.
 * @param {Grid} grid
 * @param {{canLift: (cell: number) => boolean, tap: (cell: number) => void, drop: (from: number, to: number) => void}} on
 */
export function connectTiles(grid, on) {
  /** @type {{cell: number, x: number, y: number, pointer: number, moved: boolean} | undefined} */
  let held;
  let justDragged = false;

  /** @param {PointerEvent} event */
  function cellUnder({ clientX, clientY }) {
    const under = document.elementsFromPoint(clientX, clientY);
    return grid.cells.findIndex((element) => under.includes(element));
  }

  grid.element.addEventListener("pointerdown", (event) => {
    // A tile that is still gliding lands at once, so that a quick reader can take it again.
    for (const tile of grid.cells) tile.getAnimations().forEach((animation) => animation.finish());
    const cell = cellUnder(event);
    justDragged = false;
    if (held || event.button !== 0 || cell < 0 || !on.canLift(cell)) return;
    held = { cell, x: event.clientX, y: event.clientY, pointer: event.pointerId, moved: false };
    grid.cells[cell].setPointerCapture(event.pointerId);
  });

  grid.element.addEventListener("pointermove", (event) => {
    if (held?.pointer !== event.pointerId) return;
    const [right, down] = [event.clientX - held.x, event.clientY - held.y];
    held.moved ||= Math.hypot(right, down) > DRAG_THRESHOLD;
    if (!held.moved) return;
    grid.cells[held.cell].toggleAttribute("data-dragged", true);
    grid.cells[held.cell].style.translate = `${right}px ${down}px`;
  });

  // A browser takes a quick drag for a fling, and spends the next tap on stopping it.
  grid.element.addEventListener("touchmove", (event) => held?.moved && event.cancelable && event.preventDefault(), { passive: false });

  /** @param {PointerEvent} event */
  function release(event) {
    if (held?.pointer !== event.pointerId) return;
    const { cell, moved } = held;
    held = undefined;
    grid.cells[cell].removeAttribute("data-dragged");
    grid.cells[cell].style.translate = "";
    if (!moved || event.type !== "pointerup") return;
    justDragged = true;
    const target = cellUnder(event);
    if (target === cell) on.tap(cell);
    else if (target >= 0) on.drop(cell, target);
  }
  grid.element.addEventListener("pointerup", release);
  grid.element.addEventListener("pointercancel", release);

  grid.element.addEventListener("click", (event) => {
    const cell = grid.cellOf(event);
    if (cell >= 0 && !justDragged) on.tap(cell);
    justDragged = false;
  });
}
