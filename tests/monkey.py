"""A seeded random player of any game. It plays through the widget, so it needs to know no rule.

python tests/monkey.py [--game NAME] [--chapters N] [--seed N]
"""

import json
import random
from collections import Counter

from clicker import Clicker, words
from utopia_nb import Campaign

TEXTS = ["the door", "Mao", "<b>x</b>", "2d6", "", "3"]
# They write files, or end the campaign's page.
NOT_PLAY = ("download", "export", "share", "fork", "next_chapter")


def snapshot(game):
    records = sorted(game.history.state.records.values(), key=lambda stored: stored.order)
    return json.dumps([(stored.kind, stored.fields) for stored in records], sort_keys=True)


class Monkey:
    def __init__(self, game, seed, check=lambda game: None):
        self.game, self.random, self.check = game, random.Random(seed), check
        self.played = Counter()

    def play_chapter(self, clicks=25):
        """Click about, then close the chapter. Undo may leave the campaign in an earlier one."""
        ui = Clicker(self.game)
        for _ in range(clicks):
            if ui.screen.stage in ("closed", "future"):
                ui = Clicker(self.game)
            self.step(ui)
            self.check(self.game)
        self.close()
        before = snapshot(self.game)
        self.game = Campaign.open(self.game.path)
        assert snapshot(self.game) == before, "the save does not hold what was on screen"

    def step(self, ui):
        history, chance = self.game.history, self.random.random()
        if history.waiting and chance < 0.9:
            if chance < 0.1:
                self.game = Campaign.open(self.game.path)
                ui.screen.session = self.game.session
            self.answer(ui, self.random.choice(self.game.prompt.options))
        elif chance < 0.06 and history.played:
            before = snapshot(self.game)
            ui.click("Undo")
            ui.send({"do": "redo"})
            assert snapshot(self.game) == before, "undo and redo changed the campaign"
        elif chance < 0.2:
            ui.show(tab=self.random.choice(["", "", *(p.name for p in ui.screen.parts("tab"))]))
        elif chance < 0.65 and (actions := ui.page.select("[data-ui=action] option")):
            ui.show(action=self.random.choice(actions)["value"])
            self.press(ui, ui.page.select_one(".un-side .un-form > [data-key=go]"))
        else:
            buttons = [
                b for b in ui.buttons() if not any(w in b.get("data-do", "") for w in NOT_PLAY)
            ]
            self.press(ui, self.random.choice(buttons))

    def answer(self, ui, option):
        ui.send({"do": "choose", "option": option})
        assert not ui.screen.rule_changed, f"{ui.screen.latest.rule} does not replay the same"

    def press(self, ui, button):
        form, head = button.find_parent("form"), self.game.history.moved
        values = self.values_for(form) if form and not button.has_attr("data-do") else {}
        reply = ui.press(button, **values)
        assert 'data-store="broken"' not in ui.html, f"after {words(button)!r}: {ui.text}"
        if reply.get("failed"):
            assert self.game.history.moved == head, f"{words(button)!r} failed, yet saved"
            if ui.screen.refusal and self.random.random() < 0.5:
                ui.send({**ui.screen.refusal, "force": True})
        if self.game.history.moved != head and ui.screen.latest:
            self.played[ui.screen.latest.rule] += 1

    def values_for(self, form):
        values, pick = {}, self.random.choice
        for field in form.select("[name]:not([name^=_]):not([type=hidden])"):
            name, kind = field["name"], field.get("type")
            if self.random.random() > (1 if field.has_attr("required") else 0.25):
                continue
            if name.endswith("[]"):
                values.setdefault(name[:-2], []).extend(
                    [field["value"]] if kind == "checkbox" else []
                )
            elif field.name == "select":
                values[name] = pick([o["value"] for o in field.find_all("option")] or [""])
            elif kind in ("checkbox", "radio"):
                values[name] = field.get("value", True)
            elif kind == "number":
                values[name] = str(pick([0, 1, 1, 2, 3]))
            else:
                values[name] = pick(json.loads(field.get("data-suggest", "null")) or TEXTS)
        return values

    def close(self):
        session = self.game.session
        chapter = session.calendar.chapter
        for _ in range(200):
            ui = Clicker(self.game)
            if self.game.prompt:
                self.answer(ui, self.game.prompt.suggested)
            elif session.calendar.chapter > chapter:
                return
            elif ui.screen.stage == "builder":
                ui.click("Surprise me")
                ui.click("Play as")
            else:
                ui.show(who=self.random.choice(session.present()).id)
                rule = "close" if session.calendar.begun else "begin"
                ui.send({"do": "play", "rule": rule, "force": True})
        raise AssertionError(f"{session.game.unit} {chapter} will not close: {ui.notice}")
