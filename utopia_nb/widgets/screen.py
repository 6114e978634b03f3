"""One view of a campaign: what it shows, and what its intents do. It needs no browser."""

from collections.abc import Iterable
from itertools import chain
from typing import Generic, Literal, cast

from markupsafe import Markup
from typing_extensions import TypeVar

from utopia_nb.core.errors import PlayError, RuleChangedError
from utopia_nb.core.rules.play import Play
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import Action
from utopia_nb.core.state.records import Protagonist
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import (
    IN_BACKGROUND,
    Intent,
    Part,
    Reply,
    Slot,
    intents_of,
    parts_of,
    states_of,
)
from utopia_nb.widgets.ui_state import UiState, Values
from utopia_nb.widgets.view import View

P = TypeVar("P", bound=Play, default=Play, covariant=True)


def joined(parts: Iterable[str]) -> Markup:
    """Pieces of rendered HTML as one."""
    return Markup("".join(parts))


class Screen(View, Generic[P]):
    """A chapter, or one part on its own. `ui` holds what is open, picked and half filled in.

    With `focus` it fills the window, and the player moves it from chapter to chapter.
    """

    def __init__(
        self,
        session: Session,
        view: str,
        number: int | None = None,
        variable: str = "game",
        *,
        focus: bool = False,
    ) -> None:
        self._parts = parts_of(session.game)
        self.session, self.view, self.variable, self.pinned = session, view, variable, number
        self.focus = focus
        if focus:
            self.pinned = self.number  # Closing a chapter must not carry the view on to the next.
        self._left: dict[int, Values] = {}
        """What was open in each chapter that the player has moved away from."""
        self.origin = session
        """The campaign whose notebook this is in, which the browser keeps unsaved words under."""
        self.ui, self.notice = self.new_ui(), ""
        self.refusal: Intent | None = None
        """The intent that the notice refused, for "Do it anyway"."""
        self.rule_changed = False
        self.fresh = True
        self.unsaved: dict[str, str] = {}
        """Why the words in a writing box could not be saved, by entry."""
        self.seen: set[str] = set()
        """Earlier heads that a click may still carry, because only this view's edits followed."""
        self._look: tuple[object, Play] | None = None

    def new_ui(self) -> UiState:
        """The state of its panels, with nothing open."""
        return UiState(states_of(self.session.game), lambda: self.play.who)

    @property
    def number(self) -> int:
        """Its chapter. A part on its own follows the current one."""
        return self.pinned or self.session.calendar.chapter

    @property
    def numbers(self) -> range:
        """Every chapter that there is to read. One that is yet to come may already hold prose."""
        calendar, prose = self.session.calendar, self.session.history.prose.chapters
        ahead = (n for n in prose if n > calendar.chapter and any(each.text for each in prose[n]))
        return range(calendar.first, max(ahead, default=calendar.chapter) + 1)

    def go_to(self, number: int) -> None:
        """Show another chapter, or the nearest that there is, as the player left it."""
        numbers = self.numbers
        self._left[self.number], who = self.ui.dump(), self.ui.screen.who
        self.pinned = max(numbers[0], min(number, numbers[-1]))
        self.fresh = self.pinned not in self._left
        self.ui.clear()
        self.ui.change(self._left.get(self.pinned, {}) | {"who": who})

    @property
    def stage(self) -> Literal["closed", "future", "builder", "opening", "open"]:
        """Where its chapter stands."""
        calendar = self.session.calendar
        if self.number != calendar.chapter:
            return "closed" if self.number < calendar.chapter else "future"
        return "builder" if self.play.who is None else "open" if calendar.begun else "opening"

    @property
    def play(self) -> P:
        """A read-only play for the character in view: the waiting one, or else the one picked."""
        history = self.session.history
        who = history.waiting.who if history.waiting else self.ui.screen.who
        moment = history, history.moved, self.session.content, who
        if self._look is None or self._look[0] != moment:
            self._look = moment, self.session.look(who)
        return cast(P, self._look[1])

    @property
    def characters(self) -> list[Protagonist]:
        """Every player character who has not retired."""
        return self.session.present()

    @property
    def latest(self) -> Action | None:
        """The action that Undo would take back."""
        return next(reversed(self.session.history.played), None)

    @property
    def settled(self) -> bool:
        """Whether a later chapter has begun, which leaves this one nothing to undo."""
        calendar = self.session.calendar
        return self.number < calendar.chapter - (not calendar.begun)

    @property
    def signature(self) -> object:
        """Changes whenever play has changed what this shows."""
        history = self.session.history
        if self.settled and not self.focus:
            return history, history.touched[self.number], history.renamed
        return history, history.head

    def parts(self, slot: Slot) -> list[Part]:
        """The parts that belong in a slot now."""
        return [each for each in self._parts[slot] if each.shown is None or each.shown(self)]

    def titles(self, slot: Slot) -> tuple[tuple[str, str], ...]:
        """The name and title of each part in a slot."""
        return tuple((each.name, each.title) for each in self.parts(slot))

    def fill(self, slot: Slot) -> Markup:
        """The HTML of every part in a slot."""
        return joined(each.render(self) for each in self.parts(slot))

    def front(self, slot: Literal["tab", "side"]) -> Part | None:
        """The tab or side panel that is open."""
        parts, ui = self.parts(slot), self.ui.screen
        for each in parts:
            cause = each.urgent and each.urgent(self)
            if cause and ui.fronted.get(each.name) != str(cause):
                ui.fronted[each.name] = str(cause)
                setattr(ui, slot, each.name)
        default = parts[0] if parts and slot == "side" else None
        return next((each for each in parts if each.name == getattr(ui, slot)), default)

    def alone(self) -> Markup:
        """The part that this view consists of."""
        parts = chain.from_iterable(self._parts.values())
        return Markup(next(each for each in parts if each.name == self.view).render(self))

    def render(self) -> str:
        """The whole view. An error is always shown, and never costs what was typed."""
        if self.focus and self.number not in self.numbers:
            self.go_to(self.number)  # Undo has taken its chapter away.
        try:
            return str(self.fill("page"))
        except PlayError as error:
            if not self._close_what_fails():
                head = self.session.history.moved
                return str(render("widgets/layout/broken.html", head=head, error=error))
            self.notice = f"{self.notice} Part of this view was closed. {error}".strip()
            return str(self.fill("page"))

    def _close_what_fails(self) -> bool:
        """Close whichever picks stop the view from rendering, such as one that was undone.

        All are closed, and then each is brought back if it does no harm.
        """
        picks = self.ui.picks()
        self.ui.change({key: default for key, _, default in picks})
        helped = self._renders()
        for key, value, default in picks:
            self.ui.change({key: value})
            if helped and not self._renders():
                self.ui.change({key: default})
        return helped

    def _renders(self) -> bool:
        try:
            self.fill("page")
        except PlayError:
            return False
        return True

    def answer(self, message: Intent) -> Reply:
        """Carry out an intent, and note what may be offered if it is refused."""
        self.fresh, handler = False, intents_of(self.session.game)[message["do"]]
        if handler not in IN_BACKGROUND:
            self.notice, self.refusal, self.rule_changed = "", None, False
        try:
            return handler(self, message)
        except PlayError as error:
            self.refusal = message if hasattr(error, "reason") else None
            self.rule_changed = isinstance(error, RuleChangedError)
            raise
