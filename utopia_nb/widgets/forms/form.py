"""Forms made from rules' signatures, with a live preview from the rule itself."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, singledispatch
from typing import Any, get_args, get_origin

from markupsafe import Markup
from pydantic.fields import FieldInfo

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.rules.choosing_cast import everyone
from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.rule import Input, Rule, literals
from utopia_nb.core.state.cast import handles
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.what_if import WhatIf
from utopia_nb.story.templating import render
from utopia_nb.widgets.screen import Screen, joined

MOST_CHIPS = 4
MOST_LISTED = 60
"""From a larger cast, a person is typed, with suggestions: a long list slows every click."""
_FATE_FACES = {"+": "1", "-": "-1", "−": "-1"}


@dataclass
class Control:
    """One parameter as a control: `text`, `number`, `stepper`, `check`, `radio`, `chips`,
    `select` or `hidden`."""

    name: str
    kind: str
    about: Input
    label: str
    value: Any
    options: list[Option]
    required: bool
    spread: bool = False
    """Its options all show at once, however many they are."""

    @property
    def names(self) -> list[str]:
        """The names of its options."""
        return [option.name for option in self.options]

    @property
    def wide(self) -> bool:
        """Whether it is a line of text that takes the form's whole width."""
        return self.kind == "text" and not self.about.more


@dataclass
class Form:
    """A rule's controls as the player has filled them in, and what playing it would do."""

    id: str
    rule: Rule
    values: dict[str, Any]
    fixed: dict[str, Any] = field(default_factory=dict)
    controls: list[Control] = field(default_factory=list)
    forecast: Any = None
    refusals: list[str] = field(default_factory=list)
    problem: str = ""
    what_if: WhatIf | None = None
    """Its action, for a forecast that looks past the first roll."""

    def intent(self, then: dict[str, Any]) -> dict[str, Any]:
        """What submitting it sends. `then` changes what is open."""
        played = {"do": "play", "rule": self.rule.name, "args": self.fixed}
        return played | {"force": bool(self.refusals), "then": then}

    def fold(self, *names: str) -> None:
        """Move some controls under "More options"."""
        for control in self.controls:
            if control.name in names:
                control.about = replace(control.about, more=True)

    def preview(self, screen: Screen, args: dict[str, Any]) -> None:
        """Find out what these arguments would do."""
        self.what_if = WhatIf.of(screen.session, self.rule.name, args, screen.play.who)
        try:
            self.forecast, self.refusals = screen.session.preview(self.rule, args, screen.play.who)
        except PlayError as error:
            self.problem = str(error)


outlook: GameHook[[Screen[Any], Form], str] = GameHook(lambda screen: screen.session.game)
"""HTML for the odds of a form that makes no roll of its own, such as one that starts a fight."""


def arguments(rule: Rule, values: dict[str, Any], *, blanks: bool = False) -> dict[str, Any]:
    """A form's values as a rule's arguments. A dot in a name nests; a leading `_` is left out."""
    args: dict[str, Any] = {}
    for name, value in values.items():
        if name.startswith("_") or (value in ("", []) and not blanks):
            continue
        outer, dot, inner = name.partition(".")
        if dot:
            args.setdefault(outer, {})[inner] = value
        elif isinstance(value, str) and name in rule.fields and tuple in _types(rule, name):
            args[name] = [each.strip() for each in value.split(",") if each.strip()]
        else:
            args[name] = value
    return args


def typed_dice(text: str) -> list[int]:
    """Physical dice as a player types them: `6 7`, `6, 7` or `+ 0 - +`."""
    words = [_FATE_FACES.get(word, word) for word in re.split(r"[\s,;]+", text) if word]
    for word in words:
        if not re.fullmatch(r"[+-]?[0-9]{1,4}", word):
            raise PlayError(f"{shorten(word)} is not a die's face. Type numbers, such as 6 7 3.")
    return [int(word) for word in words]


def form_for(screen: Screen, name: str, form_id: str = "", /, **fixed: Any) -> Form:
    """The form of a rule. `fixed` arguments are given, not asked for."""
    rule = screen.session.game.find(name)
    form = Form(form_id or name, rule, screen.ui.form(form_id or name), fixed)
    form.controls = [
        control
        for key in rule.fields
        if key not in fixed and (control := _control(screen, rule, key, form.values))
    ]
    args = arguments(rule, {control.name: control.value for control in form.controls})
    # Odds should show before the player has typed what the roll is about.
    blank = {c.name: "…" for c in form.controls if c.required and c.name not in args}
    if not screen.session.history.waiting:
        form.preview(screen, args | blank | fixed)
    if blank:
        form.problem = ""
    if not (form.forecast or form.problem):
        form.fold(*screen.session.game.forms.for_rolls)
    return form


def form_html(
    screen: Screen, name: str, form_id: str = "", button: str = "", /, **fixed: Any
) -> Markup:
    """A rule's whole form: controls, odds and button."""
    return render_form(screen, form_for(screen, name, form_id, **fixed), button)


def render_form(screen: Screen, form: Form, button: str = "", extra: str = "") -> Markup:
    """A form that its caller has adjusted. `extra` is HTML to go with the odds."""
    forecast = form.forecast
    return render(
        "widgets/forms/form.html",
        form=form,
        first=[control for control in form.controls if not control.about.more],
        later=[control for control in form.controls if control.about.more],
        stakes=stakes_html(screen.play, form, extra) if forecast else joined(outlook(screen, form)),
        button=button or ("Roll" if forecast else form.rule.title),
        dice=form.values.get("_dice", ""),
        dice_example="+ 0 - +" if forecast and 0 in forecast.pool.sides[:1] else "6 7 3",
    )


@singledispatch
def stakes_html(play: Play, form: Form, extra: str = "") -> Markup:
    """The dice and odds of a form's forecast. A game registers its own for its kind of play."""
    return Markup()


@cache
def _types(rule: Rule, name: str) -> set[Any]:
    """Every type in a parameter's annotation, however deep."""
    found, queue = set(), [rule.fields[name].annotation]
    while queue:
        annotation = queue.pop()
        with suppress(TypeError):  # Annotated's notes need not be hashable.
            found.add(get_origin(annotation) or annotation)
        queue += get_args(annotation)
    return found


def _offer(play: Play, info: FieldInfo) -> tuple[Input, list[Option]]:
    about = next((note for note in reversed(info.metadata) if isinstance(note, Input)), Input())
    if about.options is everyone and len(handles(play.state).options) > MOST_LISTED:
        return replace(about, free=True, hint="Type a name"), handles(play.state).suggestions
    listed = about.options(play) if about.options else literals(info.annotation)
    return about, [each if isinstance(each, Option) else Option(name=each) for each in listed]


def _control(screen: Screen, rule: Rule, name: str, values: dict[str, Any]) -> Control | None:
    info = rule.fields[name]
    about, options = _offer(screen.play, info)
    types, required = _types(rule, name), info.is_required()
    spread = name in screen.session.game.forms.spread
    choosing = bool(options or about.options) and not about.free
    default = "" if required or info.default is None else info.default
    value = values.get(name, about.initial(screen.play) if about.initial else default)

    if about.shown and not about.shown(screen.play):
        return None
    if about.hidden or dict in types:
        kind, value = "hidden", values.get(name, "")
    elif choosing and not options and not required:
        return None
    elif choosing and tuple in types:
        kind, value = "chips", [each.name for each in options if each.name in value]
    elif choosing:
        optional = not required and default == ""
        few = len(options) <= MOST_CHIPS or spread
        kind = "radio" if few and options and not optional else "select"
        options = [Option(name="", label=about.hint or "—")] * optional + options
        if value not in [each.name for each in options]:
            value = default or next((each.name for each in options), "")
    elif bool in types:
        kind = "check"
    elif int in types and str not in types:
        kind = "number" if default == "" else "stepper"
    else:
        kind, value = "text", ", ".join(value) if isinstance(value, tuple | list) else value
    label = about.label or name.replace("_", " ").capitalize()
    return Control(name, kind, about, label, value, options, required, spread)
