"""A second life, for a character who paid for a backup."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import match
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Key
from utopia_nb.games.utopia.rules.actions.upgrade import learn_specialization
from utopia_nb.games.utopia.rules.characters.character import Wound
from utopia_nb.games.utopia.rules.characters.entries import Origin, Specialization
from utopia_nb.games.utopia.rules.characters.money import pay
from utopia_nb.games.utopia.rules.characters.wounds import wound_taken
from utopia_nb.games.utopia.rules.gear.fitting import give
from utopia_nb.games.utopia.rules.gear.items import BODY, Item, ItemEntry, held, lose
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.effects import end_conditions
from utopia_nb.games.utopia.rules.rolls.solvable import solvable

BACKUP = "Datawave Backup"
DATAWAVE = "Datawave"
SHELL = "datawave body"

reborn: Hook[[UtopiaPlay], None] = Hook()
"""As a datawave wakes or a Ghost changes bodies, for whatever ailed the old one."""


def bodies(play: UtopiaPlay) -> list[ItemEntry]:
    """The bodies that a datawave can wake in, cheapest first."""
    found = (entry for entry in play.content.all(ItemEntry) if SHELL in entry.counts_as)
    return sorted(found, key=lambda entry: entry.cost)


def _body_options(play: UtopiaPlay) -> list[Option]:
    return [Option(name=each.name, label=f"{each.name} ({each.cost})") for each in bodies(play)]


def can_revive(play: UtopiaPlay) -> bool:
    """Whether the character is dead and has a backup."""
    return play.character.dead and bool(held(play, BACKUP))


@wound_taken.at(100)
@solvable
def _mention_the_backup(play: UtopiaPlay, _: Wound) -> None:
    if can_revive(play):
        play.remark(f"{play.character.name} has a datawave backup, and can be revived.", "effect")


@rule("Act", title="Revive as a datawave", tags=["free", "lead"], offered=can_revive, timing="any")
def revive(play: UtopiaPlay, body: Annotated[Key, Input("New body", _body_options)] = "") -> None:
    """Spend what a dead character left on a cybernetic body for their backup.

    Skills and knowledge stay; wounds and implants go. By default the body is the cheapest.
    """
    character, shells = play.character, bodies(play)
    if not character.dead:
        raise PlayError(f"{character.name} is alive. A backup wakes only after a death.")
    entry = play.content.find(ItemEntry, body) if body else shells[0]
    match(entry.name, (each.name for each in shells), "datawave body")
    play.require(held(play, BACKUP), f"{character.name} never bought a {BACKUP}.")
    origin = play.content.get(Origin, character.origin)
    play.require(not origin or DATAWAVE not in origin.bars, "An AI cannot become a datawave.")
    pay(play, entry.cost, entry.name)
    for item in [*(each for each in play.mine(Item) if each.host == BODY), *held(play, SHELL)]:
        lose(play, item)
    end_conditions(play, "used", "scene", "week")
    play.update(dead=False, wounds=(), starving=False)
    reborn(play)
    give(play, entry.name)
    play.remark(f"{character.name} wakes in a {entry.name.lower()}, with no memory of dying.")
    if DATAWAVE not in character.specializations:
        learn_specialization(play, play.content.find(Specialization, DATAWAVE))
