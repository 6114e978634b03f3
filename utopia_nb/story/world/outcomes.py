"""What changes when an agenda's clock fills: a tie, a place, a job or a headline."""

import re
from typing import Any

from utopia_nb.core.content.tables import Row
from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Link, Person
from utopia_nb.core.state.records import Note
from utopia_nb.core.text.quotes import has_quotes
from utopia_nb.story.oracle.draws import draw
from utopia_nb.story.threads import Clock, clock_filled
from utopia_nb.story.world.casting import castable, neighbours, some_of_the_cast
from utopia_nb.story.world.dial import STREAM
from utopia_nb.story.world.newcomers import new_member

_SLOT = re.compile(r"\{(owner|other|place)\}")

making_headlines: GameHook[[Any, str], None] = GameHook()
"""A game puts a headline where the player will see it."""
hiring: GameHook[[Any, Person], None] = GameHook()
"""A game has this member of the cast offer a job."""


@clock_filled.at(10)
def _fulfil(play: Play, agenda: Clock) -> None:
    """A row's tag is what changes, and for a tie or a place, the label of the link after it."""
    if not agenda.owner:
        return
    play.remove(agenda)
    if not (owner := castable(play, agenda.owner)):
        return
    cast = [each for each in some_of_the_cast(play) if each.id != owner.id]
    others = [each for each in cast if each.category != "place"]

    def fits(row: Row) -> bool:
        return bool(others) or "{other}" not in row.text

    with play.recorder.rolling_on(STREAM):
        row = draw(play, "agenda outcomes", fits)
    change, _, label = row.tag.partition(" ")
    roles = {"owner": owner}
    if "{other}" in row.text and others:
        roles["other"] = play.pick(STREAM, others)
    if "{place}" in row.text:
        places = [each for each in cast if each.category == "place"]
        roles["place"] = play.pick(STREAM, places) if places else new_member(play, "place")
    text = _SLOT.sub(lambda slot: roles.get(slot[1], owner).name, row.text)
    told = f"It made the news: “{text}”" if change == "headline" else text
    play.note(Note, who=None, text=f"Agenda fulfilled. {agenda.name}. {told}")
    if change in ("tie", "place") and (target := roles.get("other" if change == "tie" else change)):
        _relink(play, owner, label, target)
    elif change == "headline":
        making_headlines(play, text)
    elif change == "job":
        hiring(play, owner)


def _relink(play: Play, source: Person, label: str, target: Person) -> None:
    """A place has one holder. A tie that the player drew is never taken away."""
    for link_id in neighbours(play.state).get(target.id, {}).values():
        old = play.state.get(Link, link_id)
        if (old.target, old.label) == (target.id, label):
            if old.source == source.id:
                return
            if target.category == "place" and not has_quotes(old.label):
                play.change(old, label="lost")
    play.create(Link, who=None, source=source.id, target=target.id, label=label)
