import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { IntentQueue } from "../../utopia_nb/widgets/js/intent_queue.js";
import { wait } from "./page.js";

function queued(...names) {
  const [sent, answered, root] = [[], [], document.createElement("div")];
  const queue = new IntentQueue({ send: (intent) => sent.push(intent) }, root);
  for (const name of names) {
    queue.send(
      () => (name ? { do: name } : null),
      () => answered.push(name),
    );
  }
  const answer = () => queue.receive({ ticket: sent.at(-1).ticket });
  return { queue, root, sent, answered, answer, names: () => sent.map((each) => each.do) };
}

test("intents go one at a time, in order, and one that is withdrawn holds none up", () => {
  const { root, answered, answer, names } = queued("write", null, "roll");
  assert.deepEqual([names(), answered], [["write"], []]);
  answer();
  assert.deepEqual([names(), answered], [["write", "roll"], ["write"]]);
  assert.ok(root.hasAttribute("data-sending"));
  answer();
  assert.deepEqual(answered, ["write", "roll"]);
  assert.ok(!root.hasAttribute("data-sending"));
});

test("an intent is made when its turn comes, so it has the latest words", () => {
  const { queue, sent, answer } = queued("roll");
  let text = "Rai";
  queue.send(() => ({ do: "write", text }));
  text = "Rain";
  answer();
  assert.equal(sent[1].text, "Rain");
});

test("a reply to another tab, or one that comes twice, confirms nothing", () => {
  const { queue, sent, answered, answer } = queued("write", "roll");
  queue.receive({ ticket: "another tab's" });
  assert.deepEqual(answered, []);
  answer();
  queue.receive({ ticket: sent[0].ticket });
  assert.deepEqual(answered, ["write"]);
});

test("only an intent that goes unanswered is reported as stalled, even with no kernel", () => {
  const { queue, answer } = queued("roll");
  queue.onStall = mock.fn();
  answer();
  wait(60_000);
  assert.equal(queue.onStall.mock.callCount(), 0);
  queue.model.send = () => assert.fail("The kernel has gone.");
  queue.send(() => ({ do: "write" }));
  wait(3000);
  assert.equal(queue.onStall.mock.callCount(), 1);
});
