// Recognises, finds and inserts the kit's cells.
/** @import { Cell, Notebook } from "./jupyterlab" */

const START = /^from utopia_nb import start_page\n\nstart_page\(\)$/;
// One string literal, with no raw character that Python or IPython could take for a line's end.
const SAVE = /"(?:[^"\\\p{Cc}\p{Zl}\p{Zp}]|\\["\\xuU])+\.campaign"/u.source;
// The id finds a save that has been renamed. An exported notebook restores its save from a second
// literal, in base 64.
const OPENING = new RegExp(
  String.raw`^from utopia_nb import Campaign\n\ngame = Campaign\.(?:open\(${SAVE}(?:, id="[\w\-]+")?|restore\(${SAVE}, "[A-Za-z0-9+/=]+")\)$`,
  "u",
);
const LESSON = /^from utopia_nb import Lesson\n\nLesson\("[a-z]+"\)\.(?:practice|quiz)$/;
const WEEK = /^game\.(?:week|scene|chapter)\(([1-9]\d*)\)$/;

/** @param {Cell} cell */
export const sourceOf = (cell) => cell.model.sharedModel.getSource().trimEnd();

/** @param {Cell} cell The number of a week's cell, and 0 for any other. */
export const numberOf = (cell) =>
  cell.model.type === "code" ? Number(WEEK.exec(sourceOf(cell))?.[1] ?? 0) : 0;

/** @param {Cell} cell */
export const outputsIn = ({ model: { outputs } }) =>
  outputs ? Array.from({ length: outputs.length }, (_, index) => outputs.get(index)) : [];

/** @param {Notebook} notebook An example, which is read from its beginning. */
export const isExample = (notebook) =>
  notebook.widgets[0]?.model.getMetadata("tags")?.includes("read-from-top");

/** @param {Notebook} notebook */
const codeCells = (notebook) => notebook.widgets.filter((cell) => cell.model.type === "code");

/**
 * The cells that may run by themselves: those that set up, then the weeks that depend on them.
 * @param {Notebook} notebook
 */
export function kitCells(notebook) {
  /** @param {RegExp[]} shapes */
  const matching = (...shapes) =>
    codeCells(notebook).filter((cell) => shapes.some((shape) => shape.test(sourceOf(cell))));
  return {
    setup: matching(START, OPENING, LESSON),
    weeks: matching(OPENING).length > 0 ? matching(WEEK) : [],
  };
}

/** @param {Notebook} notebook */
export const isTrusted = (notebook) => codeCells(notebook).every((cell) => cell.model.trusted);

/**
 * @param {Notebook} notebook
 * @param {string} source
 */
export const findCell = (notebook, source) =>
  codeCells(notebook).find((cell) => sourceOf(cell) === source.trimEnd());

/**
 * Inserts a code cell after the element's cell and the Markdown cells that directly follow it.
 * @param {Notebook} notebook
 * @param {Element} element
 * @param {string} source
 */
export function insertCell(notebook, element, source) {
  let index = notebook.widgets.findIndex((cell) => cell.node.contains(element)) + 1;
  while (notebook.widgets[index]?.model.type === "markdown") index += 1;
  notebook.model.sharedModel.insertCell(index, newCell(source));
  return notebook.widgets[index];
}

/** @param {string} source */
export const newCell = (source) => ({
  cell_type: "code",
  source,
  metadata: { trusted: true, jupyter: { source_hidden: true } },
});

/** @param {Cell[]} cells Their code is folded away, as **View ▸ Collapse Selected Code** does. */
export function foldCode(cells) {
  for (const { model } of cells) {
    const folds = model.getMetadata("jupyter");
    if (!folds?.source_hidden) model.setMetadata("jupyter", { ...folds, source_hidden: true });
  }
}
