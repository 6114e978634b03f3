import assert from "node:assert/strict";
import { test } from "node:test";
import "../../utopia_nb/widgets/js/fields.js";
import "../../utopia_nb/widgets/js/ui_state.js";
import { type, Widget, wait } from "./page.js";

const ASKING = `<form data-submit='{"do": "ask"}'>
  <input type="text" name="question"><input type="checkbox" name="likely"></form>`;
const LOOK = `<input type="text" name="look" data-edit='{"do": "edit"}'>`;
const ROLL = '<form data-form="roll"><input type="text" name="task"></form>';

test("a half-filled form survives a reload, and is forgotten once it is played", () => {
  const before = new Widget(ASKING);
  type(before.find("[name=question]"), "Is it locked?");
  before.find("[name=likely]").click();
  const widget = before.reloaded();
  widget.find("form").requestSubmit();
  assert.deepEqual(widget.answer().values, { question: "Is it locked?", likely: true });
  const { question, likely } = widget.reloaded().find("form").elements;
  assert.deepEqual([question.value, likely.checked], ["", false]);
});

test("a form keeps its words if they are refused, or if typing has gone on", () => {
  const widget = new Widget(ASKING);
  const field = widget.find("[name=question]");
  type(field, "Is it");
  field.form.requestSubmit();
  widget.answer({ failed: true });
  field.form.requestSubmit();
  type(field, " locked?");
  widget.answer();
  assert.equal(field.value, "Is it locked?");
});

test("a field that is edited in place outlasts a repaint, and is saved after a reload", () => {
  const before = new Widget(LOOK);
  type(before.find("input"), "A long coat");
  before.repaint();
  assert.equal(before.find("input").value, "A long coat");
  assert.deepEqual(before.reloaded().answer().values, { look: "A long coat" });
});

test("a previewed form is not wound back by the answer to an earlier keystroke", () => {
  const widget = new Widget(ROLL);
  type(widget.find("input"), "climb");
  wait(150);
  type(widget.find("input"), " the stack");
  widget.answer({}, ROLL.replace("<input", '<input value="climb"'));
  assert.equal(widget.find("input").value, "climb the stack");
});

test("a previewed form that no kernel saw is given to the next one", () => {
  const before = new Widget(ROLL);
  type(before.find("input"), "climb");
  assert.deepEqual(before.reloaded().answer().ui, { "form:roll": { task: "climb" } });
});
