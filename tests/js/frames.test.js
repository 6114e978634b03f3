import assert from "node:assert/strict";
import { test } from "node:test";
import { Widget } from "./page.js";

const WHOLE = ["<div>", "<p>One</p>", "", "<p>Two</p>", "</div>"].join("<!--piece-->");

test("a number stands for that part of the frame before", () => {
  const widget = new Widget("");
  widget.paint({ html: WHOLE, number: 1 });
  widget.paint({ parts: [0, 3, 2, "<p>Three</p>", 2, 1, 4], number: 2 });
  assert.equal(widget.el.textContent, "TwoThreeOne");
  widget.paint({ parts: [0, 3, 6], number: 3 });
  assert.equal(widget.el.textContent, "Three");
});

test("a view that has missed a frame stays as it is, and asks for a whole one", () => {
  const widget = new Widget("");
  widget.paint({ html: WHOLE, number: 1 });
  widget.paint({ parts: [0, 3, 4], number: 3 });
  assert.equal(widget.el.textContent, "OneTwo");
  assert.deepEqual(widget.unanswered, [{ do: "send_frame" }]);
});
