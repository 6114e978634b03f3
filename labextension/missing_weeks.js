// Gives a campaign's notebook back the week cells that it lacks.
/** @import { Notebook, Panel } from "./jupyterlab" */
import { isExample, newCell, sourceOf } from "./cells.js";

const KIT_TITLE = "No buttons below?";
const ANSWER = /^\('(week|scene|chapter)', range\((\d+), (\d+)\)\)$/;
const SHOWN = /^game\.(?:week|scene|chapter)\((\d+)\)\s*$/gm;

/**
 * Call it once the opening cell has run. Examples and the player's own analyses are left alone.
 * @param {Panel} panel
 */
export async function restoreWeeks({ content, sessionContext }) {
  const [first] = content.widgets;
  const isPlayedIn = sourceOf(first).includes(KIT_TITLE) || shownBy(content).flat().length > 0;
  if (isExample(content) || !isPlayedIn) return;
  const reply = await sessionContext.session?.kernel?.requestExecute({
    code: "",
    silent: true,
    store_history: false,
    user_expressions: { now: "game.session.game.method, game.session.calendar.numbers" },
  }).done;
  const answer = /** @type {any} */ (reply)?.content.user_expressions?.now?.data?.["text/plain"];
  const [, unit, start, stop] = ANSWER.exec(answer ?? "") ?? [];
  if (unit) insertMissing(content, unit, Number(start), Number(stop));
}

/**
 * The numbers of the weeks that each cell shows.
 * @param {Notebook} notebook
 */
const shownBy = (notebook) =>
  notebook.widgets.map((cell) =>
    cell.model.type === "code" ? [...sourceOf(cell).matchAll(SHOWN)].map(([, n]) => Number(n)) : [],
  );

/**
 * Each goes before the next one that is there, so notes stay under the week that they follow.
 * @param {Notebook} notebook
 * @param {string} unit
 * @param {number} start
 * @param {number} stop The number after the last.
 */
function insertMissing(notebook, unit, start, stop) {
  const shown = shownBy(notebook);
  const present = new Set(shown.flat());
  // An export ends with cells of the kit's own, which stay last.
  const end =
    notebook.widgets.findLastIndex(
      (cell) => cell.model.type !== "raw" || !cell.model.getMetadata("tags")?.includes("utopia-nb"),
    ) + 1;
  for (let number = stop - 1; number >= start; number -= 1) {
    if (present.has(number)) continue;
    const next = shown.findIndex(([first]) => first > number);
    notebook.model.sharedModel.insertCell(
      next < 0 ? end : next,
      newCell(`game.${unit}(${number})`),
    );
  }
}
