// Ties a crossword's grid to its list of entries.

const entries = [.../** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll("details.entry"))];
const squares = [.../** @type {NodeListOf<SVGElement>} */ (document.querySelectorAll("[data-entries]"))];

const openEntry = () => entries.find((entry) => entry.open);

/** @param {SVGElement} square */
const entriesThrough = (square) => square.dataset.entries?.split(" ") ?? [];

/**
 * @param {HTMLDetailsElement} entry
 * @param {string} name
 */
const fieldOf = (entry, name) => /** @type {HTMLInputElement} */ (entry.querySelector(`input[name="${name}"]`));

function lightOpenEntry() {
  const id = openEntry()?.id;
  for (const square of squares) square.classList.toggle("lit", id !== undefined && entriesThrough(square).includes(id));
}

/**
 * Opens the square's across entry, or its down entry if that one is open.
 * @param {SVGElement} square
 */
function chooseSquare(square) {
  const ids = entriesThrough(square);
  const id = ids[(ids.indexOf(openEntry()?.id ?? "") + 1) % ids.length];
  const entry = entries.find((other) => other.id === id);
  if (!entry) return;
  entry.open = true;
  entry.scrollIntoView({ block: "nearest" });
}

/**
 * Keeps a form that opens at the foot of the window from lying out of sight. One under a refusal leaves that in view.
 * @param {HTMLDetailsElement} entry
 */
function revealForm(entry) {
  if (entry.open && !entry.previousElementSibling?.matches(".refused")) entry.scrollIntoView({ block: "nearest" });
}

/**
 * Keeps the old answer's clue from passing to a new answer unnoticed. A clue that the editor wrote stays.
 * @param {HTMLDetailsElement} entry
 */
function followAnswer(entry) {
  const clue = fieldOf(entry, "clue");
  const stored = clue.dataset.stored ?? "";
  const isNew = fieldOf(entry, "answer").value.toUpperCase() !== fieldOf(entry, "was").value;
  if (clue.value === (isNew ? stored : "")) clue.value = isNew ? "" : stored;
  entry.querySelector(".offers")?.toggleAttribute("hidden", isNew);
}

/**
 * @param {HTMLDetailsElement} entry
 * @param {Element} offer
 */
function takeOffer(entry, offer) {
  const clue = fieldOf(entry, "clue");
  clue.value = offer.textContent ?? "";
  clue.dispatchEvent(new Event("input", { bubbles: true }));
  clue.focus();
}

/** Returns to the entry that the editor was at, and brings the outcome of the edit there. */
function resume() {
  const entry = openEntry() ?? entries.find((other) => `#${other.id}` === location.hash);
  const outcome = document.getElementById("outcome");
  if (!entry) return;
  if (outcome) {
    entry.before(outcome);
    // The browser goes on to scroll to the entry, which would push the top of the outcome off a small screen.
    if (!entry.open) entry.style.scrollMarginTop = `calc(${outcome.offsetHeight}px + 20vh)`;
  } else {
    entry.open = true;
  }
  (outcome ?? entry).scrollIntoView();
  entry.querySelector("summary")?.focus({ preventScroll: true });
}

for (const entry of entries) {
  entry.addEventListener("toggle", lightOpenEntry);
  entry.addEventListener("toggle", () => revealForm(entry));
  fieldOf(entry, "answer").addEventListener("input", () => followAnswer(entry));
  for (const offer of entry.querySelectorAll(".offers button")) offer.addEventListener("click", () => takeOffer(entry, offer));
}
for (const square of squares) square.addEventListener("click", () => chooseSquare(square));
resume();
lightOpenEntry();
