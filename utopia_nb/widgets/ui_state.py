"""What is open, picked and half filled in on a screen. None of it is in the save.

Each panel declares a `PanelState`. Buttons, and the browser's copy, name a field as `panel.field`
and a form's values as `form:id`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, ClassVar, TypeVar, cast

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from utopia_nb.core.ids import new_id

Values = dict[str, Any]
FORM = "form:"
_SHARED = ""
"""The owner of what belongs to no one character."""

MODELS: list[type["PanelState"]] = []


class PanelState(BaseModel):
    """One panel's state: `class TrayState(PanelState, name="tray")`. Every field has a default.

    Each character has their own, unless it is `shared`. A form of the same name is shared with it.
    """

    model_config = ConfigDict(validate_assignment=True, defer_build=True)
    panel: ClassVar[str]
    shared: ClassVar[bool]

    def __init_subclass__(cls, *, name: str, shared: bool = False) -> None:
        super().__init_subclass__()
        cls.panel, cls.shared = name, shared
        MODELS.append(cls)


class ScreenState(PanelState, name="", shared=True):
    """What belongs to the whole screen. Its fields are named without a prefix."""

    who: str = ""
    tab: str = ""
    side: str = ""
    fronted: dict[str, str] = {}
    """What last brought each urgent panel to the front."""
    draft: str = Field(default_factory=new_id, min_length=1)
    """The entry in the main writing box."""
    editing: str = ""
    """An earlier entry that is open for editing."""
    adding: bool = False
    """Whether a closed chapter shows its writing box."""
    displaced: list[str] = []
    """Entries that were being typed when the save was replaced."""


S = TypeVar("S", bound=PanelState)


def is_declared(key: str) -> bool:
    """Whether a key names a form, or a field of some panel."""
    panel, _, field = key.rpartition(".")
    return key.startswith(FORM) or any(m.panel == panel and field in m.model_fields for m in MODELS)


def _is_form_value(value: object) -> bool:
    each = value if isinstance(value, list | tuple) else [value]
    return all(isinstance(one, str | int | float) for one in each)


class UiState:
    """The states of some panels. `character` gives the id of the one in view."""

    def __init__(
        self, models: Iterable[type[PanelState]], character: Callable[[], str | None] = str
    ) -> None:
        self._character = character
        self._models: dict[str, type[PanelState]] = {}
        for model in models:
            if (other := self._models.setdefault(model.panel, model)) is not model:
                raise TypeError(f"{other} and {model} are both named {model.panel!r}")
        self._states: dict[str, dict[str, PanelState]] = defaultdict(dict)
        self._forms: dict[str, dict[str, Values]] = defaultdict(dict)

    def of(self, model: type[S], who: str | None = None) -> S:
        """A panel's state, to read or to change. By default, it is for the character in view."""
        states = self._states[self._owner(model.panel, who)]
        if model.panel not in states:
            states[model.panel] = model()
        return cast(S, states[model.panel])

    @property
    def screen(self) -> ScreenState:
        """What belongs to the whole screen."""
        return self.of(ScreenState, _SHARED)

    def form(self, form_id: str, who: str | None = None) -> Values:
        """A form's values, as they were last sent."""
        return self._forms[self._owner(form_id, who)].get(form_id, {})

    def text(self, form_id: str, name: str) -> str:
        """What is typed in one field of a form."""
        return str(self.form(form_id).get(name, ""))

    def fill(self, form_id: str, values: Mapping[str, Any], who: str | None = None) -> None:
        """Replace a form's values."""
        usable = {name: value for name, value in values.items() if _is_form_value(value)}
        self._forms[self._owner(form_id, who)][form_id] = usable

    def change(self, changes: Mapping[str, Any], who: str | None = None) -> None:
        """Set fields and forms by key. An unknown key or a bad value is passed over, singly."""
        for owner, theirs in _mapping(changes.get("characters")).items():
            self.change(_mapping(theirs), owner)
        for key in sorted(changes, key=lambda key: key != "who"):  # The rest are for that one.
            value = changes[key]
            panel, _, field = key.rpartition(".")
            if key.startswith(FORM):
                self.fill(key.removeprefix(FORM), _mapping(value), who)
            elif (model := self._models.get(panel)) and field in model.model_fields:
                with suppress(ValidationError):
                    setattr(self.of(model, who), field, value)

    def changed(self, who: str | None = None) -> Values:
        """Whatever is not at its default, by key: the shared things, and one character's."""
        return self._dump(_SHARED) | self._dump(self._owner(None, who))

    def picks(self) -> list[tuple[str, str, object]]:
        """The key, value and default of whatever is picked by name, outermost first."""
        found = [
            (key, value, self._models[panel].model_fields[field].default)
            for key, value in self.changed().items()
            for panel, _, field in [key.rpartition(".")]
            if isinstance(value, str) and key not in ("who", "draft", "editing")
        ]
        return sorted(found, key=lambda pick: "." in pick[0])

    def dump(self) -> Values:
        """Everything, as JSON that `change` takes back."""
        owners = {*self._states, *self._forms} - {_SHARED}
        characters = {who: theirs for who in owners if (theirs := self._dump(who))}
        return self._dump(_SHARED) | {"characters": characters}

    def clear(self) -> None:
        """Put everything back to its default."""
        self._states.clear()
        self._forms.clear()

    def _dump(self, owner: str) -> Values:
        fields = {
            f"{panel}.{field}".removeprefix("."): value
            for panel, state in self._states[owner].items()
            for field, value in state.model_dump(mode="json", exclude_defaults=True).items()
        }
        return fields | {FORM + name: form for name, form in self._forms[owner].items() if form}

    def _owner(self, panel: str | None, who: str | None = None) -> str:
        if panel in self._models and self._models[panel].shared:
            return _SHARED
        return (self._character() or "nobody") if who is None else who


def _mapping(value: object) -> Values:
    return value if isinstance(value, dict) else {}
