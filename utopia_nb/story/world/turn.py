"""What the world does as a chapter begins."""

from typing import Any

from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.story.threads import run_clocks
from utopia_nb.story.world.agendas import pursue_agendas
from utopia_nb.story.world.dial import is_alive
from utopia_nb.story.world.loose_ends import let_threads_lapse
from utopia_nb.story.world.word import spread_word

chapter_begun: GameHook[[Any], None] = GameHook()
"""Once as a chapter begins, whatever the dial says. The world has moved by order 10."""
chapter_closing: GameHook[[Any], None] = GameHook()
"""Once as a chapter closes, whatever the dial says, after owed costs have been collected."""


def begin_chapter(play: Play) -> None:
    """A game calls this as a chapter begins. A preview, forecast or simulation skips it."""
    if play.recorder.quoting:
        chapter_begun(play)


@chapter_begun.at(0)
def _move_the_world(play: Play) -> None:
    run_clocks(play)
    if is_alive(play):
        spread_word(play)
        pursue_agendas(play)
        let_threads_lapse(play)


def close_chapter(play: Play) -> None:
    """A game calls this once everyone has closed a chapter, before the next one comes."""
    if play.recorder.quoting:
        chapter_closing(play)
