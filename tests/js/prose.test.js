import assert from "node:assert/strict";
import { mock, test } from "node:test";
import "../../utopia_nb/widgets/js/intents.js";
import "../../utopia_nb/widgets/js/prose.js";
import { type, Widget, wait } from "./page.js";

const AUTOSAVE_MS = 700;

const box = (entry, text = "", more = "") =>
  `<textarea class="un-compose ${more}" data-key="${entry}" data-entry="${entry}"
     data-revision="0">${text}</textarea>`;
const story = (entry, text = "", above = "") => `${above}
  <div class="un-composer" data-key="composer">${box(entry, text)}
    <button data-key="finish" data-finish data-do='{"do": "show"}'></button>
  </div>
  <button data-key="roll" data-autofocus data-do='{"do": "roll"}'></button>`;
const written = (entry, revision = 1) => ({ entry, revision, ui: { draft: entry } });

/** A widget whose box "a" holds these words, which the kernel has confirmed. */
function saved(words) {
  const widget = new Widget(story("a"));
  type(widget.find("textarea"), words);
  wait(AUTOSAVE_MS);
  widget.answer(written("a"), story("a", words));
  return widget;
}

function press(button) {
  button.focus();
  button.click();
}

test("words are kept in the browser until the kernel confirms them", () => {
  const widget = new Widget(story("a"));
  type(widget.find("textarea"), "Rain");
  wait(AUTOSAVE_MS);
  assert.equal(localStorage.length, 1);
  const intent = widget.answer(written("a"), story("a", "Rain"));
  assert.deepEqual(intent, { do: "write", entry: "a", text: "Rain", revision: 0 });
  assert.equal(localStorage.length, 0);
});

test("a click waits for the words that were typed before it", () => {
  const widget = new Widget(story("a"));
  type(widget.find("textarea"), "Rain");
  widget.find("[data-key=roll]").click();
  assert.deepEqual([widget.answer(written("a")).do, widget.answer().do], ["write", "roll"]);
});

test("what is typed while a save is on its way stays, and is saved next", () => {
  const widget = new Widget(story("a"));
  type(widget.find("textarea"), "Rain");
  wait(AUTOSAVE_MS);
  type(widget.find("textarea"), " fell");
  widget.answer(written("a"), story("a", "Rain"));
  assert.equal(widget.find("textarea").value, "Rain fell");
  wait(AUTOSAVE_MS);
  assert.deepEqual(widget.answer(), { do: "write", entry: "a", text: "Rain fell", revision: 1 });
});

test("words that the disk refuses come back with their box, and are sent again", () => {
  const widget = new Widget(story("a"));
  type(widget.find("textarea"), "Rain");
  wait(AUTOSAVE_MS);
  widget.answer({ failed: true, ui: { draft: "a" } }, "<p>Another tab of the screen</p>");
  widget.repaint(story("a"));
  assert.equal(widget.find("textarea").value, "Rain");
  wait(5000);
  assert.equal(widget.answer().text, "Rain");
});

test("a reload puts unsaved words back in their box, and saves them", () => {
  const before = new Widget(story("a"));
  type(before.find("textarea"), "Rain");
  const widget = before.reloaded();
  assert.equal(widget.find("textarea").value, "Rain");
  assert.equal(widget.answer(written("a")).text, "Rain");
  assert.equal(localStorage.length, 0);
});

test("another copy of the campaign is only offered them, and they stay until it takes them", () => {
  const before = new Widget(story("a"));
  type(before.find("textarea"), "Rain");
  const widget = before.reloaded("elsewhere");
  const { text, force, stray } = widget.answer({ failed: true });
  assert.deepEqual([text, force, widget.find("textarea").value], ["Rain", false, ""]);
  assert.equal(localStorage.length, 1);
  widget.find("[data-key=roll]").click();
  widget.answer({ adopted: stray });
  assert.equal(localStorage.length, 0);
});

test("two tabs' words for one passage are both recovered", () => {
  const tabs = [new Widget(story("a")), new Widget(story("a"))];
  type(tabs[0].find("textarea"), "Rain");
  type(tabs[1].find("textarea"), "Snow");
  const widget = tabs[0].reloaded();
  assert.deepEqual([widget.answer(written("a")).text, widget.answer().text], ["Rain", "Snow"]);
});

test("words are saved even if the browser's storage is full", () => {
  mock.method(Object.getPrototypeOf(localStorage), "setItem", () => assert.fail("Full"));
  const widget = new Widget(story("a"));
  type(widget.find("textarea"), "Rain \ud83c");
  wait(AUTOSAVE_MS);
  assert.equal(widget.answer(written("a")).text, "Rain \ufffd");
});

test("words typed ahead of a slow kernel move to the next box, and so does the caret", () => {
  const widget = saved("It rained.");
  widget.find("[data-finish]").click();
  type(widget.find("textarea"), "Then it");
  widget.answer({ ui: { draft: "b" } }, story("b"));
  const next = widget.find("[data-entry=b]");
  assert.ok(document.activeElement === next);
  assert.deepEqual([next.value, next.selectionStart], ["Then it", 7]);
  wait(AUTOSAVE_MS);
  const saves = [widget.answer({ entry: "a", ui: { draft: "b" } }), widget.answer(written("b"))];
  assert.deepEqual(
    saves.map(({ entry, text }) => `${entry}: ${text}`),
    ["a: It rained.", "b: Then it"],
  );
});

test("a box that is swapped under the caret hands it on, not to a button that rolls", () => {
  const widget = saved("It rained.");
  widget.find("[data-key=roll]").click();
  widget.answer({ ui: { draft: "b" } }, story("b", "Half a", box("c", "Old", "un-editing")));
  assert.ok(document.activeElement === widget.find("[data-entry=b]"));
  assert.equal(document.activeElement.selectionStart, 6);
  widget.repaint(story("d"));
  assert.ok(document.activeElement === widget.find("[data-entry=d]"));
});

test("the caret stays in a passage being edited when that is kept twice", () => {
  const widget = new Widget(story("a", "", box("b", "Old", "un-editing")));
  widget.find(".un-editing").focus();
  widget.repaint(story("a", "", box("c", "Old", "un-editing")));
  assert.ok(document.activeElement === widget.find("[data-entry=c]"));
});

test("finishing a passage by its button leaves the caret in the next one", () => {
  const widget = new Widget(story("a"));
  type(widget.find("textarea"), "It rained.");
  press(widget.find("[data-finish]"));
  widget.answer(written("a"), story("a", "It rained."));
  widget.answer({ ui: { draft: "b" } }, story("b"));
  assert.ok(document.activeElement === widget.find("[data-entry=b]"));
});

test("taking an idea leaves the caret in the story", () => {
  const idea = `<p class="un-idea" data-key="idea"><button data-do='{"do": "play"}'></button></p>`;
  const widget = new Widget(story("a", "", idea));
  press(widget.find(".un-idea > button"));
  widget.answer({ ui: { draft: "a" } }, story("a"));
  assert.ok(document.activeElement === widget.find("textarea"));
});

test("a swapped box takes the caret neither from a button nor from outside the widget", () => {
  const widget = saved("It rained.");
  press(widget.find("[data-key=roll]"));
  widget.answer({ ui: { draft: "b" } }, story("b"));
  assert.ok(document.activeElement === widget.find("[data-key=roll]"));

  const outside = document.body.appendChild(document.createElement("input"));
  press(widget.find("[data-finish]"));
  outside.focus();
  widget.answer({ ui: { draft: "c" } }, story("c"));
  assert.ok(document.activeElement === outside);
});
