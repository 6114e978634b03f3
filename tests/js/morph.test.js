import assert from "node:assert/strict";
import { test } from "node:test";
import { morph } from "../../utopia_nb/widgets/js/morph.js";
import "./page.js";

function drawn(html) {
  const root = document.body.appendChild(document.createElement("div"));
  root.innerHTML = html;
  return root;
}

function repaint(root, html, busy = []) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  morph(root, template.content, (field) => busy.includes(field));
}

const BOX = '<textarea data-key="box" data-entry="a">Saved</textarea>';

test("any page becomes any other", () => {
  const pages = [
    "",
    "text<b>bold</b>",
    '<p data-key="a" class="x">1</p><p data-key="b">2</p><i>3</i>',
    '<i>4</i><p data-key="b" title="y">5</p>and<p data-key="a"><b>6</b></p>',
    '<div data-key="a">7</div><p data-key="c">8</p><p data-key="b">9</p>',
  ];
  for (const before of pages) {
    for (const after of pages) {
      const root = drawn(before);
      repaint(root, after);
      assert.equal(root.innerHTML, after);
    }
  }
});

test("a box keeps its focus and caret while its neighbours come, go and move", () => {
  const root = drawn(`<p data-key="a">1</p><i>2</i>${BOX}<p data-key="b">3</p>`);
  const box = root.querySelector("textarea");
  box.focus();
  box.setSelectionRange(1, 3);
  repaint(root, `<p data-key="c">4</p>${BOX}<p data-key="a">1</p>`);
  assert.ok(document.activeElement === box);
  assert.deepEqual([box.selectionStart, box.selectionEnd], [1, 3]);
});

test("words that the kernel has not seen outlast a repaint", () => {
  const root = drawn(BOX);
  root.firstChild.value = "Saved, and more";
  repaint(root, BOX.replace("Saved", "Changed elsewhere"), [root.firstChild]);
  assert.equal(root.firstChild.value, "Saved, and more");
});

test("a box that is being typed in keeps the revision that its words began from", () => {
  const root = drawn('<textarea data-entry="a" data-revision="1"></textarea>');
  repaint(root, '<textarea data-entry="a" data-revision="2"></textarea>', [root.firstChild]);
  assert.equal(root.firstChild.dataset.revision, "1");
});

test("once the kernel has seen a box's words, it has the last say", () => {
  const root = drawn(BOX);
  root.firstChild.value = "Typed";
  repaint(root, BOX.replace("Saved", "Undone"));
  assert.equal(root.firstChild.value, "Undone");
});

test("a form that is yet to be submitted keeps its words and its choice", () => {
  const form = (options) => `<form><input name="a"><select>${options}</select></form>`;
  const root = drawn(form("<option>x</option><option>y</option>"));
  const [words, menu] = root.firstChild.elements;
  [words.value, menu.value] = ["Who paid", "y"];
  repaint(root, form("<option>w</option><option>x</option><option>y</option>"));
  assert.deepEqual([words.value, menu.value], ["Who paid", "y"]);
});
