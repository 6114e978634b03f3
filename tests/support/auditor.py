"""A random player who believes the screen, and checks that it was right to.

Each chance, forecast and receipt that it reads is compared with what then happens. It closes
every chapter by what is on the screen, without ever pressing "Do it anyway".
"""

import json
import re
from collections import Counter

from bs4 import BeautifulSoup

from tests.support.clicker import values_of, words
from tests.support.random_player import MOST_ANSWERS, LazyClicker, RandomPlayer, controls
from utopia_nb.story.world.owed import bill
from utopia_nb.widgets.forms.form import form_html

SPAN = r"(\d+(?: to \d+)?)"
PUSH = re.compile(rf"(?:next week's danger|Next week starts at) {SPAN} ?, not {SPAN}")
CHANCE = re.compile(r"[<>]?([\d.]+)%")
LEADS_TO_A_ROLL = {"press": "Press for Pay", "find another way": "Find Another Way"}
"""Options whose hint gives the chance of a roll, and that roll's action."""


def within(number, span):
    ends = [int(end) for end in span.split(" to ")]
    return ends[0] <= number <= ends[-1]


def overlaps(span, other):
    return within(int(span.split()[0]), other) or within(int(other.split()[0]), span)


def agrees(roll, shown):
    """Whether the first chance in a text is the roll's, to its last digit."""
    return abs(float(CHANCE.search(shown)[1]) - 100 * roll.chance) <= 0.1


def notes(session, action, kind):
    ids = (dated.fact["id"] for dated in action.facts if dated.fact.get("kind") == kind)
    return [session.history.state.get(session.game.model(kind), each) for each in ids]


def is_legal(form):
    return not form.select("[data-key=problem]") and not json.loads(form["data-submit"])["force"]


def offered(ui, kind, key):
    """The page's intents of a kind, by one of their fields."""
    return {intent[key]: intent for intent, _ in controls(ui.html) if intent["do"] == kind}


class Auditor(RandomPlayer):
    """`checked` counts its checks by kind, so that a test can see that they were made."""

    def __init__(self, *args, checked=None, **options):
        super().__init__(*args, **options)
        self.checked = Counter() if checked is None else checked

    def expect(self, kind, holds, shown):
        self.checked[kind] += 1
        assert holds, f"{kind}: the screen said {shown}"

    # Chances and forecasts

    def send(self, ui, intent):
        """A form is filled in and read before it is sent."""
        is_form = intent["do"] == "play" and "values" in intent and not intent.get("force")
        if not is_form or self.game.session.history.waiting or not (form := self.fill(ui, intent)):
            return super().send(ui, intent)
        if intent["rule"] == "close":
            return self.confirm_receipt(ui, form)
        before, reply = ui.screen.latest, self.submit(ui, form)
        session, action = ui.screen.session, ui.screen.latest
        if action is before or action.answers:
            return reply
        chance, rolls = form.select_one("[data-key=go] .un-chance"), notes(session, action, "roll")
        may_jam = "gear jams" in words(form)  # That die may be thrown before the roll is noted.
        if chance and rolls and CHANCE.fullmatch(words(chance)) and not may_jam:
            self.expect("chance", agrees(rolls[0], words(chance)), words(form))
        # A form's forecast supposes no complication, which a d10's 1 brings, or in the wastes a 2.
        is_plain = all(face > 2 for roll in rolls for face in getattr(roll, "d10", ()))
        if is_plain and (shown := PUSH.search(words(form))) and (hinted := self.push_forecast()):
            holds = all(map(overlaps, shown.groups(), hinted))
            self.expect("push on a form", holds, f"{shown[0]}, then {hinted}")
        return reply

    def fill(self, ui, intent):
        """The intent's form, as it looks with these values in it."""
        name = intent.get("form", intent["rule"])
        ui.send({"do": "form", "form": name, "values": intent["values"]})
        page = ui.html if "form" in intent else form_html(ui.screen, name)
        found = re.search(rf'<form[^<>]*data-form="{re.escape(name)}".*?</form>', page, re.DOTALL)
        form = found and BeautifulSoup(found[0], "html.parser").form
        return form if form and form.has_attr("data-submit") else None

    def submit(self, ui, form):
        filled = {"form": form["data-form"], "values": values_of(form.select("[name]"))}
        return super().send(ui, json.loads(form["data-submit"]) | filled)

    def push_forecast(self):
        offers = self.game.prompt.offers if self.game.prompt else ()
        return next((found.groups() for o in offers if (found := PUSH.search(o.hint))), None)

    def answer(self, ui, option):
        session, prompt, forecast = self.game.session, self.game.prompt, self.push_forecast()
        action = session.history.waiting
        hint = next(offer.hint for offer in prompt.offers if offer.name == option)
        rolled = len(notes(session, action, "roll"))
        super().answer(ui, option)
        following = notes(session, action, "roll")[rolled : rolled + 1]
        # A complication's own rolls may come first, and change the odds.
        if following and following[0].action == LEADS_TO_A_ROLL.get(option):
            self.expect("hint", agrees(following[0], hint), hint)
        if forecast and option in ("push", "bail"):
            self.close_and_undo(ui, action, forecast[option == "bail"])

    def take_suggestions(self, ui):
        while self.game.session.history.waiting:
            super().answer(ui, self.game.prompt.suggested)

    def close_and_undo(self, ui, action, danger):
        self.take_suggestions(ui)
        if self.game.session.history.waiting is None and ui.screen.latest is action:
            ui.send({"do": "show", "ui": {"who": action.who}})
            unforeseen = {c.id: False for c in bill(ui.screen.play) if c.id.startswith(action.id)}
            ui.send({"do": "play", "rule": "close", "force": True, "args": {"ticks": unforeseen}})
            self.take_suggestions(ui)
            (ledger,) = notes(self.game.session, ui.screen.latest, "ledger")
            self.expect("push", within(ledger.danger, danger), f"{danger}, not {ledger.danger}")
            ui.send({"do": "undo"})

    # Receipts

    def confirm_receipt(self, ui, form):
        session, before = ui.screen.session, ui.screen.play.character
        goals = session.history.state.all(session.game.model("goal")) if self.is_utopia else ()
        people = {each.id: each for each in session.history.state.all(session.game.model("person"))}
        latest, reply = ui.screen.latest, self.submit(ui, form)
        self.take_suggestions(ui)
        if (action := ui.screen.latest) is not latest:
            ledger = next(n for n in notes(session, action, "ledger") if n.who == before.id)
            if self.is_utopia:
                self.check_money(words(form), ledger)
                self.check_people(form, before, goals, people)
            else:
                self.check_scene(words(form), before, ledger)
        return reply

    @property
    def is_utopia(self):
        return self.game.session.game.name == "utopia"

    def check_money(self, shown, ledger):
        danger = re.search(f"next week starts at {SPAN}", shown)
        self.expect("receipt", danger and within(ledger.danger, danger[1]), f"{shown}: {ledger}")
        if left := re.search(r"Left (\d+)", shown):
            self.expect("left", int(left[1]) == ledger.resources, f"{shown}: {ledger}")
            assert ("will starve" in shown) == ledger.starving, shown
        else:
            assert "will starve on the worst dice" in shown or not ledger.starving, shown
        if drop := re.search(r"drops to (\w+) living\.", shown):
            assert drop[1] == ledger.lifestyle, shown

    def check_people(self, form, character, goals, people):
        state = self.game.session.history.state
        ticked = values_of(form.select("[name]")).get("completed", ())
        lost = {g.id for g in goals if not (g.done or g.id in ticked or state.has(g.id))}
        warned = {p["data-key"].partition(":")[2] for p in form.select("[data-key^='missed:']")}
        assert lost == warned, words(form)
        for before in people.values():
            old = before.reputations.get(character.id, 0)
            new = state.get(type(before), before.id).reputations.get(character.id, 0)
            if row := form.find(attrs={"data-key": before.id}):
                said = re.findall(r"[+−]?\d", words(row.small))[-1].replace("−", "-")
                self.expect("reputation", int(said) == new, words(row))
            else:
                assert old == new, f"{before.name} was not on the receipt"

    def check_scene(self, shown, before, ledger):
        now = self.game.session.history.state.get(type(before), before.id)
        points = before.fate_points + before.owed_points
        if "reset to refresh" in shown:
            points = now.refresh
        elif "top up to refresh" in shown:
            points = max(points, now.refresh)
        stress = now.stress if "hit)" in shown else {}  # An owed hit carries into the next scene.
        due = (points, before.refresh + ("Gain 1 refresh" in shown), stress)
        self.expect("receipt", (ledger.fate_points, now.refresh, now.stress) == due, shown)

    # Ways on

    def step(self, ui):
        if prompt := self.game.prompt:
            ui.send({"do": "show", "ui": {"tab": ""}})
            buttons = offered(ui, "choose", "option")
            if ui.screen.ui.screen.side != "new_table":  # An editor, with the tray beside it.
                self.expect("choice", buttons.keys() & prompt.options, f"{[*buttons]} for {prompt}")
        super().step(ui)

    def play_chapter(self, clicks=25, *, reopen=True):
        self.each_can_act()
        super().play_chapter(clicks, reopen=reopen)

    def each_can_act(self):
        """As a chapter begins, what the screen puts before a living character is legal."""
        session = self.game.session
        for character in session.present():
            ui = LazyClicker(self.game)
            if ui.screen.stage == "opening":
                self.way_on(ui)
                self.take_suggestions(ui)
            ui.show(who=character.id)
            is_free = ui.screen.stage == "open" and ui.screen.front("side").name == "tray"
            if is_free and not getattr(ui.screen.play.character, "dead", False):
                form = ui.page.select_one(".un-panel form[data-form]")
                self.expect("first action", is_legal(form), words(form))

    def close(self):
        session, ui = self.game.session, LazyClicker(self.game)
        chapter = session.calendar.chapter
        for _ in range(MOST_ANSWERS):
            if session.calendar.chapter > chapter and not session.history.waiting:
                self.checked["way on"] += 1
                return
            self.way_on(ui)
        raise AssertionError(f"{session.game.unit} {chapter} will not close: {ui.text}")

    def way_on(self, ui):
        """Make one legal click towards the next chapter."""
        if prompt := self.game.prompt:
            assert prompt.suggested in prompt.options, f"{prompt} suggests breaking a rule"
            assert prompt.suggested in offered(ui, "choose", "option"), f"{prompt} is not shown"
            self.answer(ui, prompt.suggested)
        elif ui.screen.stage == "builder":
            ui.click("Surprise me")
            ui.click("Play as")
        elif ui.screen.stage == "opening":
            plays = offered(ui, "play", "rule")
            ui.send(plays.get("begin") or plays["set_length"])
        else:
            self.use_last_panel(ui)
        assert not ui.notice, ui.notice

    def use_last_panel(self, ui):
        ui.click(f"Close {ui.screen.session.game.unit}")
        form = ui.page.select_one(".un-panel form[data-form=close]")
        if form and is_legal(form):
            values = values_of(form.select("[name]")) | self.values_for(form)
            self.send(ui, {"do": "play", "rule": "close", "form": "close", "values": values})
        elif form:
            self.get_free(ui)
        elif still_to_close := ui.page.select_one(".un-panel button"):
            ui.press(still_to_close)
        else:
            ui.click("Carry on as someone else")

    def get_free(self, ui):
        """A conflict or a hack holds the scene open: end the one, or play the other on."""
        if ui.page.select("[aria-label=Panels] [data-key=conflict_panel]"):
            ui.click("Conflict")
            ending = ui.page.select_one("[data-ui='moves.picked'] [value$=end_conflict]")
            ui.show(**{"moves.picked": ending["value"]})
        else:
            ui.click("Net")
        if form := ui.page.select_one(".un-panel form[data-form]"):
            self.expect("way out", is_legal(form), words(form))
            self.submit(ui, form)
        else:
            ui.press(ui.page.select(".un-panel button")[-1])  # It is another character's hack.
