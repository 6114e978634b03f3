"""What this chapter's deeds do to reputations. A game applies it as the chapter closes."""

from collections.abc import Mapping

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Person
from utopia_nb.story.world.deeds import deeds_since
from utopia_nb.story.world.dial import dial

WARY = -1


def soured(standing: int) -> int:
    """The change that a serious wrong brings: at least a step down, and to wary at best."""
    return min(-1, WARY - standing)


def with_deeds(play: Play, queued: Mapping[str, int]) -> dict[str, int]:
    """Changes of reputation by id, with what the acting character's serious deeds add to them.

    A favour raises one that nothing else moves. No favour outweighs a wrong.
    """
    changes, deeds = dict(queued), deeds_since(play.state, play.chapter)
    for deed in sorted(deeds if dial(play) != "off" else (), key=lambda each: each.wrong):
        person = play.state.find(Person, deed.to)
        if person and not person.dead and deed.who == play.who and deed.serious:
            standing, change = person.reputations.get(deed.who or "", 0), changes.get(deed.to, 0)
            if deed.wrong:
                changes[deed.to] = min(change, soured(standing))
            elif deed.verb != "spared":
                changes[deed.to] = change or 1
    return changes
