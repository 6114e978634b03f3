"""Several characters in one campaign: shared scenes, gifts, and retiring."""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import plural
from utopia_nb.core.rules.rule import Input, Names
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import LARGEST_NUMBER, Line, Name
from utopia_nb.games.utopia.rules.characters.character import Character
from utopia_nb.games.utopia.rules.characters.money import afford
from utopia_nb.games.utopia.rules.gear.fitting import host_name
from utopia_nb.games.utopia.rules.gear.inventory import choices, owned
from utopia_nb.games.utopia.rules.gear.items import assembly, entry_of, held, readied, switch_off
from utopia_nb.games.utopia.rules.play import WEEK_CLOSED, UtopiaPlay, rule
from utopia_nb.games.utopia.rules.week.sphere_phase import turn_the_page


def companions(play: UtopiaPlay) -> list[Option]:
    """The rest of the party, for a form."""
    return options_for(each for each in play.party if each.id != play.who)


def portable(play: UtopiaPlay) -> list[Option]:
    """The items that could change hands, for a form."""
    return choices(play, lambda item: not item.host)


Recipient = Annotated[Name, Input("To", companions)]


def _companion(play: UtopiaPlay, name: str) -> Character:
    other = play.named(Character, name)
    if other.id == play.who:
        raise PlayError(f"That is {other.name} already. Name another character.")
    if other.dead or other.retired:
        raise PlayError(f"{other.name} is no longer in play. Name another character.")
    return other


@rule("People", title="Share a scene", tags=["free"], offered=companions)
def share_scene(
    play: UtopiaPlay, company: Annotated[Names, Input("With", companions)] = ()
) -> None:
    """Act together, by default with everyone, until you split up or close the week.

    Rolls face the highest danger and use the best reputation. Danger added falls on all.
    """
    free = [c for c in play.party if c.id != play.who and not c.tally[WEEK_CLOSED]]
    others = list({c.id: c for c in (_companion(play, name) for name in company)}.values()) or free
    if closed := [other for other in others if other not in free]:
        raise PlayError(f"{closed[0].name} has already closed week {play.chapter}.")
    if not others:
        raise PlayError("There is nobody to share a scene with. Add one with create_character.")
    for character in (play.character, *others):
        play.change(character, scene=play.recorder.action.id)
    play.remark(f"{play.character.name} teams up with {' and '.join(c.name for c in others)}.")


@rule("People", title="Split up", tags=["free"], offered=lambda play: play.scene[1:])
def split_up(play: UtopiaPlay) -> None:
    """Leave a shared scene. Any others in it stay together."""
    if not play.scene[1:]:
        raise PlayError(f"{play.character.name} is not sharing a scene.")
    play.remark(f"{play.update(scene='').name} goes on alone.")


@rule(title="Give resources", timing="any")
def give_resources(
    play: UtopiaPlay,
    amount: Annotated[int, Field(ge=1, le=LARGEST_NUMBER), Input("Resources")] = 1,
    *,
    to: Recipient,
) -> None:
    """Hand resources to another character. A gift between characters earns no Swagger."""
    giver, other = play.character, _companion(play, to)
    afford(play, amount, "The gift")
    amount = min(amount, giver.resources)
    play.update(resources=giver.resources - amount)
    play.change(other, resources=other.resources + amount)
    play.remark(f"{giver.name} gives {other.name} {plural(amount, 'resource')}.")


@rule(title="Give an item", timing="any")
def give_item(
    play: UtopiaPlay, item: Annotated[Name, Input("Item", portable)], *, to: Recipient
) -> None:
    """Hand an item to another character, with all that is installed on it and its spent uses."""
    giver, other = play.character, _companion(play, to)
    gift = owned(play, item)
    play.require(not gift.host, f"{gift.name} is installed on {host_name(play, gift.host)}.")
    pieces = assembly(play, gift)
    switch_off(play, gift)
    with play.acting(other):
        stacks = [s for s in held(play, gift.name) if s.name == gift.name and not s.host]
        if stacks and entry_of(play, gift).pack:
            play.change(stacks[0], quantity=stacks[0].quantity + gift.quantity)
            play.remove(gift)
        else:
            play.change(gift, host="")
            for piece in pieces:
                play.change(piece, who=other.id)
                if spent := giver.tally[piece.id] - other.tally[piece.id]:
                    play.count(piece.id, spent)
    play.remark(f"{giver.name} gives {other.name} the {gift.name}.")
    with play.acting(other):
        readied(play)


@rule(title="Retire the character", timing="any")
def retire(play: UtopiaPlay, epitaph: Annotated[Line, Input("Last words on them")] = "") -> None:
    """Take a character, dead or alive, out of the campaign. The city and the diary carry on."""
    character = play.character
    if character.retired:
        raise PlayError(f"{character.name} has already retired.")
    ending = "is laid to rest" if character.dead else "leaves the story"
    play.remark(f"{character.name} {ending}. {epitaph}".strip())
    play.update(retired=play.chapter, scene="")
    if play.party:
        turn_the_page(play)
