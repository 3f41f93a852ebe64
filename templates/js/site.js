// The script of the pages that are not puzzles: it shows what this reader has finished.
import { all, one } from "./dom.js";
import { markProgress } from "./marks.js";
import { finishedInSeries, finishedPuzzles, parseProgress, readStored, streakAround } from "./progress.js";

/** @param {HTMLElement} card */
function describeCard(card) {
  const key = card.dataset.progress ?? "";
  const saved = parseProgress(readStored(key));
  const status = saved?.result ? `Solved · ${saved.result.label}` : saved?.started ? "Carry on" : "Play";
  // A streak is alive until the puzzle after it has been passed over.
  const streak = streakAround(finishedInSeries(key), Number(card.dataset.number) - (saved?.result ? 0 : 1));
  one(".status", card).textContent = streak > 1 ? `${status} · ${streak} in a row` : status;
}

function countMonths() {
  const labels = all("[data-month]");
  const finished = labels.length ? finishedPuzzles(() => true) : [];
  for (const label of labels) {
    const count = finished.filter(({ key }) => key.startsWith(label.dataset.month ?? "")).length;
    label.textContent = count ? `${count} solved` : "";
  }
}

function showProgress() {
  markProgress();
  all(".card").forEach(describeCard);
  countMonths();
}

showProgress();
addEventListener("storage", showProgress);
addEventListener("pageshow", (event) => event.persisted && showProgress());
