"""Kill a tab in mid-play, and check that all it had shown is in the save."""

from contextlib import suppress

from playwright.sync_api import Error

from tests.site.visitor import Visitor
from utopia_nb.publish.saves.copies import Copy

# It writes, rolls and undoes as fast as the site answers, and logs each thing once it shows.
_PLAY = """(life) => {
  const root = document.querySelector(".un-live");
  const find = (selector) => root.querySelector(selector);
  let [turn, passage] = [0, ""];
  function act() {
    if (root.hasAttribute("data-sending")) return;
    console.info(`shown ${root.firstElementChild.dataset.head}`);
    if (passage && [...root.querySelectorAll(".un-prose")].at(-1)?.textContent.includes(passage))
      console.info(`shown ${passage}`);
    if (find(".un-prompt [data-autofocus]")) find(".un-prompt [data-autofocus]").click();
    else if (++turn % 3 === 1) find(".un-side [data-key=go]").click();
    else if (turn % 3 === 2) find("[data-key=undo]").click();
    else {
      const box = find(".un-compose");
      box.value = passage = `Life${life}turn${turn}.`;
      box.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText" }));
      find("[data-finish]").click();
    }
  }
  new MutationObserver(act).observe(root, { attributeFilter: ["data-sending"] });
  act();
}"""


def check(visitor, shown):
    """The one save opens, and holds every step and passage that has shown."""
    [save] = (content for name, content in visitor.stored().items() if name.endswith(".campaign"))
    Copy.parse(save, "killed.campaign").folded()
    assert [each for each in shown if each.encode() not in save] == []


def kill(visitor, dice, shown):
    """Play for a moment, then crash or close the tab. What showed is added to `shown`."""
    page = visitor.page

    def note(message):
        if message.text.startswith("shown "):
            shown.add(message.text.removeprefix("shown "))

    page.on("console", note)
    with page.expect_console_message(lambda message: "turn" in message.text):
        page.evaluate(_PLAY, dice.randrange(10**9))
    page.wait_for_timeout(dice.uniform(0, 400))
    assert visitor.faults == []
    if dice.random() < 0.7:
        with suppress(Error):
            page.goto("chrome://crash")
    page.close()


def kill_again_and_again(visitor, dice, kills):
    """Returns a tab that has survived, and all that the others had shown."""
    context, url, shown = visitor.page.context, visitor.page.url, set()
    for _ in range(kills):
        kill(visitor, dice, shown)
        visitor = Visitor(context, url).wait()
        check(visitor, shown)
    return visitor, shown
