/**
 * Undo and redo, by snapshots of a game's state.
 * @template State
 */
export class UndoHistory {
  /** @type {{state: State, cell: number}[]} */
  past = [];
  /** @type {{state: State, cell: number}[]} */
  future = [];

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /**
   * Edits a copy of the state. An edit that changes nothing leaves nothing to undo.
   * @param {number} cell Where the reader was.
   * @param {(state: State) => void} edit
   */
  change(cell, edit) {
    const next = structuredClone(this.state);
    edit(next);
    if (JSON.stringify(next) === JSON.stringify(this.state)) return;
    this.past.push({ state: this.state, cell });
    this.future = [];
    this.state = next;
  }

  /** Returns the cell of the change, if there was one. */
  undo() {
    return this.#travel(this.past, this.future);
  }

  redo() {
    return this.#travel(this.future, this.past);
  }

  /**
   * @param {{state: State, cell: number}[]} from
   * @param {{state: State, cell: number}[]} to
   */
  #travel(from, to) {
    const step = from.pop();
    if (step) {
      to.push({ state: this.state, cell: step.cell });
      this.state = step.state;
    }
    return step?.cell;
  }
}
