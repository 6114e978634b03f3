"""Use a widget's screen without a browser, sending what the JavaScript would send."""

import json
from functools import cached_property

from bs4 import BeautifulSoup

from utopia_nb.widgets.panels.learning.sandbox import screen_class
from utopia_nb.widgets.parts import states_of
from utopia_nb.widgets.ui_state import is_declared


def words(element):
    return " ".join(element.get_text(" ").split())


def values_of(fields):
    values = {}
    for field in fields:
        name, kind, checked = field.get("name"), field.get("type"), field.has_attr("checked")
        if not name:
            continue
        if field.name == "select":
            option = field.find("option", selected=True) or field.find("option")
            value = option["value"] if option else ""
        else:
            value = (
                field.text.removeprefix("\n")
                if field.name == "textarea"
                else field.get("value", "")
            )
        counts = checked or kind not in ("checkbox", "radio")
        if name.endswith("[]"):
            values.setdefault(name[:-2], []).extend([value] if counts else [])
        elif kind == "checkbox":
            values[name] = checked
        elif counts:
            values[name] = value
    return values


class Clicker:
    def __init__(self, game, number=None, view="chapter", focus=False):
        number = number or (game.session.calendar.chapter if view == "chapter" else None)
        self.screen = screen_class(game.session)(game.session, view, number, focus=focus)
        self.paint()

    def paint(self):
        self.html = self.screen.render()
        self.__dict__.pop("page", None)

    @cached_property
    def page(self):
        return BeautifulSoup(self.html, "html.parser")

    @property
    def text(self):
        return words(self.page)

    @property
    def notice(self):
        return self.screen.notice

    def send(self, intent):
        reply = self.screen.handle({**intent, "head": self.page.div["data-head"]})
        self.paint()
        return reply

    def buttons(self):
        return [
            button
            for button in self.page.select("button:not([disabled])")
            if button.has_attr("data-do") or not button.has_attr("type")
        ]

    def click(self, label, **values):
        """Press the button with this label, or else the first that starts with it."""
        named = [(b.get("aria-label") or words(b), b) for b in self.buttons()]
        found = [b for name, b in named if name == label]
        found += [b for name, b in named if name.startswith(label)]
        assert found, f"No button {label!r} among {[name for name, _ in named]}"
        return self.press(found[0], **values)

    def press(self, button, **values):
        if button.has_attr("data-do"):
            return self.send({**json.loads(button["data-do"]), "values": values})
        form = button.find_parent("form")
        intent = json.loads(form["data-submit"])
        intent["values"] = values_of(form.select("[name]")) | values
        return self.send(intent | ({"form": form["data-form"]} if form.get("data-form") else {}))

    def fill(self, form_id, **values):
        """Change some of a form's fields."""
        fields = self.page.find("form", {"data-form": form_id}).select("[name]")
        return self.send({"do": "form", "form": form_id, "values": values_of(fields) | values})

    def edit(self, name, value):
        """Change a field that is edited in place."""
        field = self.page.find(attrs={"name": name, "data-edit": True})
        return self.send({**json.loads(field["data-edit"]), "values": {name: value}})

    def show(self, **ui):
        """Pick an action, a tab or a panel: `show(action="sneak")`."""
        return self.send({"do": "show", "ui": {self.key(name): ui[name] for name in ui}})

    def key(self, name):
        """A field's full name, which may be left out if only one panel has such a field."""
        models = [m for m in states_of(self.screen.session.game) if name in m.model_fields]
        if not models and is_declared(name):
            return name
        assert len(models) == 1, f"Say which panel's {name}: {[m.panel for m in models]}"
        return f"{models[0].panel}.{name}".removeprefix(".")

    def write(self, text, label="Write"):
        box = self.page.find("textarea", {"aria-label": label})
        entry, revision = box["data-entry"], int(box["data-revision"])
        return self.send({"do": "write", "entry": entry, "revision": revision, "text": text})
