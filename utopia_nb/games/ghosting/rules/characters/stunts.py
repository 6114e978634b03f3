"""Stunts as sources of effects, and those with limited uses."""

from collections.abc import Iterable
from typing import Literal

from utopia_nb.core.content.effects import Source
from utopia_nb.core.content.entries import ContentEntry
from utopia_nb.core.state.records import Record
from utopia_nb.games.ghosting.game import Effects
from utopia_nb.games.ghosting.rules.characters.figures import Character, Figure
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.effects import Plus, sourcing
from utopia_nb.games.ghosting.rules.rolls.fate_roll import Attempt, roll_resolved

STASH = "stash"


class Stunt(ContentEntry):
    """A stunt from the book."""

    section = "stunts"
    noun = "stunt"

    skill: str = ""
    effects: Effects = ()
    uses: int | None = None
    """How often it works in a scenario."""


class Stash(Record):
    """A character's Emergency Stash: it lasts a session, and refills in one with no spending."""

    kind = "character"
    stash: Literal["full", "tapped", "empty", "drained"] = "full"


def described_stunts(play: GhostingPlay) -> list[tuple[str, str]]:
    """Each of the character's stunts, and what it does."""
    character = play.character
    known = [(name, play.content.get(Stunt, name)) for name in character.stunts]
    return [(name, stunt.text if stunt else "Its pack is missing.") for name, stunt in known] + [
        (own.name, f"+2 to {own.action} with {own.skill} when {own.when}.")
        for own in character.own_stunts
    ]


@sourcing.join
def _stunts(play: GhostingPlay, figure: Figure) -> Iterable[Source]:
    character = figure if isinstance(figure, Character) else None
    for name in figure.stunts:
        if not (stunt := play.content.get(Stunt, name)):
            continue
        effects = stunt.effects
        if character and any(effect.handler == STASH for effect in effects):
            state = play.state.get(Stash, character.id).stash
            tapped = tuple(effect.model_copy(update={"when": ""}) for effect in effects)
            effects = {"full": effects, "tapped": tapped}.get(state, ())
        if not character or stunt.uses is None or character.spent.count(stunt.name) < stunt.uses:
            yield Source(stunt.name, effects, uses=stunt.uses)
    for own in character.own_stunts if character else ():
        yield Source(own.name, (Plus(needs=(own.skill.lower(), own.action), when=own.when),))


@roll_resolved.at(4)
def _count_uses(attempt: Attempt) -> None:
    play, ours = attempt.play, attempt.stakes.check.ours
    for figure, used in attempt.stakes.used:
        if character := play.state.find(Character, figure.id):
            if used.source.uses is not None:
                play.change(character, spent=(*character.spent, used.source.name))
            if used.effect.handler == STASH:
                play.change(play.state.get(Stash, figure.id), stash="tapped")
    held = ours.figure and play.state.find(Stash, ours.figure.id)
    if held and held.stash == "empty" and ours.skill == "Resources":
        play.change(held, stash="drained")


def turn_stash(play: GhostingPlay) -> None:
    """As a session ends, a stash refills unless Resources was rolled in it."""
    held = play.state.get(Stash, play.character.id)
    play.change(held, stash="empty" if held.stash in ("tapped", "drained") else "full")
