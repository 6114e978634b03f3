"""The blocks of the live story, each with its controls."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from utopia_nb.core.state.cache import cached
from utopia_nb.core.state.cast import names_version
from utopia_nb.core.state.history import History
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.pictures import Picture
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.story.diary.arranging import Place
from utopia_nb.story.diary.chapter import AnyBlock, blocks_of, ids_of, is_empty
from utopia_nb.story.diary.lines import Line, folded
from utopia_nb.story.diary.public import notes_on_private_people
from utopia_nb.story.pictures.showing import figure_html
from utopia_nb.story.templating import environment, render
from utopia_nb.widgets.forms.writing import writing_box
from utopia_nb.widgets.painter import PIECE
from utopia_nb.widgets.panels.diary.arranging import ArrangingState, fullest_version
from utopia_nb.widgets.panels.diary.tasks import live_html
from utopia_nb.widgets.panels.why.html import why_html
from utopia_nb.widgets.screen import Screen, joined
from utopia_nb.widgets.ui_state import PanelState


class StoryState(PanelState, name="story", shared=True):
    """What is open in the story column."""

    why: str = ""
    """The action whose explanation is open."""
    versions: bool = False
    """Whether the passage being edited shows its earlier versions."""
    recap: bool | None = None
    """By default it is open until the chapter has words of its own."""
    ideas: dict[str, bool] = {}
    """Whether a complication shows its ideas. By default it does until play moves on."""


class Moves(NamedTuple):
    """Where a block's buttons would put it. A place is empty if there is no going that way."""

    ids: list[str]
    up: Place
    down: Place
    back: Place
    """Where it stood when its controls were opened."""


class LiveStory:
    """Draws one chapter's blocks."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._history = screen, screen.session.history
        self._state, self._editing = screen.ui.of(ArrangingState), screen.ui.screen.editing
        self._draw = _macros()
        self._private = notes_on_private_people(self._history, screen.number)
        self._out: set[str] = set()
        """The blocks that are hidden, deleted or erased."""
        self._placing: Moves | None = None

    def html(self, *, draft_in_box: bool) -> Iterator[Markup]:
        """The way to what has been taken out, and then every block."""
        screen, state, left_out = self._screen, self._state, self._history.arrangement.left_out
        every = [
            block
            for block in blocks_of(screen.session, screen.number)
            if left_out.get(block.id) != "try"
            if block.id != screen.ui.screen.draft or not (draft_in_box or is_empty(block))
        ]
        empty = {block.id for block in every if is_empty(block)} - {self._editing}
        self._out = {block.id for block in every if block.id in left_out} - empty
        self._out |= _erased([block for block in every if isinstance(block, ProseEntry)], empty)
        recent = state.just_taken_out if state.taken_out_at == self._history.head else ()
        absent = (empty | self._out) - (self._out if state.taken_out else set(recent))
        blocks = folded(self._history.state, (b for b in every if b.id not in absent), self._out)
        if self._out:
            yield self._draw.taken_out_switch(state.taken_out)
        if state.placing:
            self._placing = self._find_moves(blocks)
        yield from (Markup(f"{PIECE}{html.strip()}{PIECE}") for html in self._blocks(blocks))
        if self._placing and blocks[-1].id != state.menu:
            yield self._draw.place(self._placing, {"after": ids_of(blocks[-1])[-1]}, "at the end")

    def _find_moves(self, blocks: Sequence[AnyBlock]) -> Moves | None:
        for index, block in enumerate(blocks):
            if block.id == self._state.menu:
                return self._moves(blocks, index)
            if isinstance(block, Line) and (found := self._find_moves(block.folded)):
                return found
        return None

    def _moves(self, blocks: Sequence[AnyBlock], index: int) -> Moves:
        above, below = (
            ids_of(blocks[n]) if 0 <= n < len(blocks) else [] for n in (index - 1, index + 1)
        )
        here = {"after": above[-1]} if above else {"before": below[0]} if below else {}
        up, down = {"before": above[0]} if above else {}, {"after": below[-1]} if below else {}
        return Moves(ids_of(blocks[index]), up, down, self._state.origin or here)

    def _blocks(self, blocks: Sequence[AnyBlock]) -> Iterator[Markup]:
        for index, block in enumerate(blocks):
            ids = ids_of(block)
            if self._placing and ids[0] not in self._placing.ids:
                where = f"before “{self._opening(block)}”"
                yield self._draw.place(self._placing, {"before": ids[0]}, where)
            if ids[0] in self._out:
                how = self._history.arrangement.left_out.get(ids[0], "erase")
                yield self._draw.taken_out(block.id, ids, how, self._opening(block, 120))
            elif block.id == self._editing and isinstance(block, ProseEntry):
                yield self._editor(block.id)
            else:
                menu = self._menu(blocks, index) if block.id == self._state.menu else ""
                yield self._block(block, ids, menu)

    def _block(self, block: AnyBlock, ids: list[str], menu: str) -> Markup:
        draw, screen = self._draw, self._screen
        if isinstance(block, ProseEntry):
            draw_passage = _passage_html if menu else _resting_passage_html
            return draw_passage(self._history, block.id, menu)
        if isinstance(block, Picture):
            return Markup(draw.picture(block, figure_html(screen.session, block, "live"), menu))
        asked = block.action == screen.ui.of(StoryState).why and not block.continues
        private = any(note.id in self._private for note in block.notes)
        return Markup(
            draw.kit_line(
                screen.session.game.name,
                block,
                last=ids[-1],
                private=block.rewording.private if block.rewording else private,
                why=why_html(screen, block.action, "story.why") if asked else None,
                editor=self._editor(block.id) if block.id == self._editing else "",
                inner=joined(self._blocks(block.folded)),
                menu=menu,
            )
        )

    def _opening(self, block: AnyBlock, length: int = 40) -> str:
        text = block.text
        if isinstance(block, ProseEntry):
            text = plain(self._history.state, text.strip() or fullest_version(block), private=True)
        return _start_of(text, length) or "A picture"

    def _menu(self, blocks: Sequence[AnyBlock], index: int) -> Markup:
        block, above = blocks[index], blocks[index - 1] if index else None
        passages = isinstance(block, ProseEntry) and isinstance(above, ProseEntry)
        return render(
            "widgets/panels/diary/menu.html",
            block=block,
            moves=self._moves(blocks, index),
            moved=bool(self._state.origin),
            placing=bool(self._placing),
            above=above.id if above and passages and above.id not in self._out else "",
        )

    def _editor(self, entry_id: str) -> Markup:
        state, entry = self._history.state, self._history.prose.entries.get(entry_id)
        shown = self._screen.ui.of(StoryState).versions
        return render(
            "widgets/panels/diary/editor.html",
            box=writing_box(self._screen, entry_id),
            is_line=state.has(entry_id),
            revised=entry and any(cut for _, cut, _ in entry.splices),
            shown=shown,
            versions=[plain(state, text) for text in entry.milestones()] if entry and shown else [],
        )


def _macros() -> Any:
    return environment.get_template("widgets/panels/diary/passages.html").module


def _passage_html(history: History, entry_id: str, menu: str) -> Markup:
    entry = history.prose.entries[entry_id]
    return Markup(_macros().prose(entry, live_html(history.state, entry), menu))


def _passage_version(history: History, entry_id: str, _menu: str) -> object:
    entry, state = history.prose.entries[entry_id], history.state
    return entry.revision, "[" in entry.text and (names_version(state), state.pages.version)


_resting_passage_html = cached(_passage_version)(_passage_html)
"""A passage whose controls are closed, as nearly all are."""


def _erased(passages: list[ProseEntry], empty: set[str]) -> set[str]:
    """The empty passages that once had words, unless those were joined to another."""
    words = {each.id: fullest_version(each).strip() for each in passages if each.id in empty}
    story = "\n".join(each.text for each in passages) if words else ""
    return {each for each, text in words.items() if text not in story}


def _start_of(text: str, length: int) -> str:
    """The start of some text, on one line."""
    words = " ".join(text[: 2 * length].split())
    return f"{words[:length].rstrip()}…" if words[length:] else words
