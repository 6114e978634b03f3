"""A seeded random player of any game. It plays through the widget, so it needs to know no rule.

`marathon.py` runs it for as long as you like.
"""

import html
import json
import random
import re
from collections import Counter
from functools import cached_property

from bs4 import BeautifulSoup

from tests.support.clicker import Clicker, values_of, words
from tests.support.invariants import check_action, snapshot
from utopia_nb import Campaign
from utopia_nb.widgets.forms.form import form_for
from utopia_nb.widgets.panels.tray.panel import offered_rules

TEXTS = ["the door", "Mao", "<b>x</b>", "2d6", "Rook", "3", "in, out"]
NUMBERS = ["0", "1", "1", "2", "3", "5"]
# The rest write files, or end the campaign's page.
PLAY = ("play", "edit", "show", "form", "choose", "undo", "redo", "replay")
ENDINGS = ("close", "retire", "set_length")
MOST_ANSWERS = 300
SENDS = re.compile(r"<(\w+)([^<>]*?)\sdata-(?:do|submit|edit)='([^']*)'([^<>]*)>")
MENUS = re.compile(r'<select[^<>]*\sdata-ui="([^"]+)".*?</select>', re.DOTALL)


class LazyClicker(Clicker):
    """Renders only when it is looked at."""

    def paint(self):
        self.__dict__.pop("html", None)
        self.__dict__.pop("page", None)

    @cached_property
    def html(self):
        page = self.screen.render()
        assert 'data-store="broken"' not in page, words(BeautifulSoup(page, "html.parser"))
        assert "Part of this view was closed" not in self.notice, self.notice
        return page

    def send(self, intent):
        reply = self.screen.handle({**intent, "head": self.screen.session.history.moved})
        self.paint()
        return reply


def controls(page):
    """Each intent that a page can send, with the HTML of the fields that go with it."""
    for found in SENDS.finditer(page):
        tag, intent = found[1], json.loads(found[3])
        if intent["do"] in PLAY and "disabled" not in (found[2] + found[4]).split():
            end = found.end() if tag == "input" else page.find(f"</{tag}>", found.end())
            yield intent, "" if tag == "button" else page[found.start() : end]
    for menu in MENUS.finditer(page):
        for value in re.findall(r'<option\s+value="([^"]*)"', menu[0]):
            yield {"do": "show", "ui": {menu[1]: html.unescape(value)}}, ""


def subject(intent):
    """What an intent is about, so that forty wares in a shop count as one thing to try."""
    if intent["do"] != "show":
        return intent.get("rule", intent["do"])
    picks = ("action", "move", "tab", "side")
    ui = {f"{k}={v.partition(':')[0]}" if k == "pane.at" else k: v for k, v in intent["ui"].items()}
    return " ".join(
        f"{k}={v}" if k in intent["ui"] and k.endswith(picks) else k for k, v in ui.items()
    )


class RandomPlayer:
    """It prefers what it has seldom played. `haste` is the share of its turns that go straight
    to one of the tray's forms, without drawing the page."""

    def __init__(self, game, seed, check=lambda game: None, *, played=None, haste=0):
        self.game, self.random, self.check, self.haste = game, random.Random(seed), check, haste
        self.played = Counter() if played is None else played
        self.tried = Counter()

    def play_chapter(self, clicks=25, *, reopen=True):
        """Click about, then close the chapter. Undo may leave the campaign in an earlier one."""
        ui = LazyClicker(self.game)
        for _ in range(clicks):
            if ui.screen.stage in ("closed", "future"):
                ui = LazyClicker(self.game)
            self.step(ui)
            self.check(self.game)
        self.close()
        if reopen:
            self.reopen(ui)

    def reopen(self, ui):
        before = snapshot(self.game)
        self.game = Campaign.open(self.game.path)
        ui.screen.session = self.game.session
        assert snapshot(self.game) == before, "the save does not hold what was on screen"

    def step(self, ui):
        history, chance = self.game.session.history, self.random.random()
        if history.waiting and chance < 0.9:
            if chance < 0.05 * (1 - self.haste):
                self.reopen(ui)
            self.answer(ui, self.random.choice(self.game.prompt.options))
        elif chance < 0.02 and history.played:
            before = snapshot(self.game)
            ui.send({"do": "undo"})
            ui.send({"do": "redo"})
            assert snapshot(self.game) == before, "undo and redo changed the campaign"
        elif ui.screen.stage == "opening" and not history.waiting:
            self.send(ui, {"do": "play", "rule": "begin", "force": True})
        elif ui.screen.stage == "open" and self.random.random() < self.haste:
            self.use_tray(ui)
        else:
            self.explore(ui)

    def text(self):
        """Something to type."""
        return self.random.choice(TEXTS)

    def rarest(self, subjects):
        """One of these: most often one that it has never played, nor tried much."""
        subjects = sorted(subjects)
        weights = [
            (0.02 if each in ENDINGS else 1)
            / (1 + self.tried[each])
            / (1 + self.played[each.rpartition("=")[2]]) ** 0.7
            for each in subjects
        ]
        chosen = self.random.choices(subjects, weights)[0]
        self.tried[chosen] += 1
        return chosen

    def use_tray(self, ui):
        rule = self.rarest(rule.name for rule in offered_rules(ui.screen))
        values, pick = {}, self.random.choice
        for control in form_for(ui.screen, rule).controls:
            names = [option.name for option in control.options]
            if control.kind == "hidden" or not (control.required or self.random.random() < 0.25):
                values[control.name] = control.value
            elif control.kind == "chips":
                values[control.name] = [name for name in names if pick([True, False])]
            else:
                others = {"check": [True, False], "number": NUMBERS, "stepper": NUMBERS}
                choices = names or others.get(control.kind)
                values[control.name] = pick(choices) if choices else self.text()
        self.send(ui, {"do": "play", "rule": rule, "values": values})

    def explore(self, ui):
        """Use one control of the page. If it only opened something, go on into what is new."""
        seen = set()
        for _ in range(4):
            found = {}
            for intent, fields in controls(ui.html):
                found.setdefault(subject(intent), []).append((intent, fields))
            chosen = self.rarest(found.keys() - seen or found)
            intent, fields = self.random.choice(found[chosen])
            if fields:
                form = BeautifulSoup(fields, "html.parser")
                intent["values"] = values_of(form.select("[name]")) | self.values_for(form)
                if named := form.find(attrs={"data-form": True}):
                    intent["form"] = named["data-form"]
            self.send(ui, intent)
            if intent["do"] not in ("show", "form"):
                return
            seen = set(found)

    def answer(self, ui, option):
        """An answer may lead to a refusal, which can be forced, but never to an error."""
        rule = self.game.session.history.waiting.rule
        reply = self.send(ui, {"do": "choose", "option": option})
        assert not reply.get("error"), f"{rule} offered an answer that fails: {ui.notice}"

    def send(self, ui, intent):
        return self.watch(ui, subject(intent), lambda: ui.send(intent))

    def press(self, ui, button):
        form = button.find_parent("form")
        values = self.values_for(form) if form and not button.has_attr("data-do") else {}
        self.watch(ui, words(button), lambda: ui.press(button, **values))
        assert 'data-store="broken"' not in ui.html, f"after {words(button)!r}: {ui.text}"

    def watch(self, ui, what, click):
        """Make a click, and check whatever it did."""
        session = ui.screen.session
        head, reply = session.history.head, click()
        assert not ui.screen.rule_changed, f"{ui.screen.latest.rule} does not replay the same"
        if reply.get("failed"):
            assert session.history.head == head, f"{what!r} failed, yet saved: {ui.notice}"
            reply["error"] = not ui.screen.refusal
            if ui.screen.refusal and self.random.random() < 0.5:
                return self.send(ui, {**ui.screen.refusal, "force": True})
        elif session.history.head != head and (action := ui.screen.latest):
            self.played[action.rule] += action.id == session.history.head
            assert len(action.answers) < MOST_ANSWERS, f"{action.rule} never stops asking"
            if not session.history.waiting:
                check_action(session, action)
        return reply

    def values_for(self, form):
        values, pick = {}, self.random.choice
        for field in form.select("[name]:not([name^=_]):not([type=hidden])"):
            name, kind = field["name"], field.get("type")
            needed = field.has_attr("required") or field.has_attr("data-edit")
            if not needed and self.random.random() > 0.25:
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
                values[name] = pick(NUMBERS)
            else:
                suggested = json.loads(field.get("data-suggest", "null"))
                values[name] = pick(suggested) if suggested else self.text()
        return values

    def close(self):
        session = self.game.session
        chapter = session.calendar.chapter
        for _ in range(MOST_ANSWERS):
            ui = LazyClicker(self.game)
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
                self.send(ui, {"do": "play", "rule": rule, "force": True})
        raise AssertionError(f"{session.game.unit} {chapter} will not close: {ui.notice}")
