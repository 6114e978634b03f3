"""What the player decides about a fight between moves: who is in it, and when it stops."""

from typing import Annotated, Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.choosing_cast import everyone
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Count, Key, Line, Name
from utopia_nb.games.utopia.rules.characters.character import Severity
from utopia_nb.games.utopia.rules.conflict.allies import ally_options, enlist
from utopia_nb.games.utopia.rules.conflict.entrances import (
    Entrance,
    Opponent,
    arrived,
    bring_in,
    enter,
    start_fight,
)
from utopia_nb.games.utopia.rules.conflict.fights import named_foe, settle, walk_away
from utopia_nb.games.utopia.rules.conflict.harm import take_out, wound_foe
from utopia_nb.games.utopia.rules.conflict.records import (
    Fight,
    Foe,
    current,
    fight_of,
    foe_options,
    standing,
    update,
)
from utopia_nb.games.utopia.rules.play import NO_MORE_ACTIONS, UNDER, UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Few
from utopia_nb.story.world.deeds import record_deed
from utopia_nb.story.world.dial import STREAM, is_alive
from utopia_nb.story.world.newcomers import typed_foe

FoeName = Annotated[
    Name,
    Input(
        "Against",
        lambda play: [each.title for each in everyone(play)],
        free=True,
        hint="the dock guards, or an NPC",
    ),
]
Target = Annotated[Key, Input("Foe", foe_options)]


def _not_fighting(play: UtopiaPlay) -> bool:
    return fight_of(play) is None


def _with_a_face(play: UtopiaPlay, foe: str, opponent: Opponent, *, combat: bool) -> str:
    """A foe's name or id. With the dial on, one who is not in the cast joins it."""
    if not is_alive(play):
        return foe
    determination = opponent.determination
    if determination is None:
        determination = 1 if combat else play.pick(STREAM, range(1, 5))
    return typed_foe(play, foe, opponent.count, determination=determination).id


@rule("Conflict", title="Start a fight", tags=["lead"], offered=_not_fighting)
def fight(
    play: UtopiaPlay,
    foe: FoeName = "",
    *,
    confrontation: Annotated[bool, Input("A confrontation: words, not weapons")] = False,
    opponent: Opponent,
    entrance: Entrance,
) -> None:
    """Begin a combat, or a confrontation that is fought with words.

    The foe's difficulty is rolled once. Left out, determination is the NPC's own, or else 1 in
    combat and 1d4 in a confrontation. Then play numbered rounds: `attack(1)`, `take_cover(2)`.
    """
    if fight_of(play):
        raise PlayError("A fight is already on. Use add_foe, or end it first with end_fight.")
    shaken = confrontation and play.character.debilitated("ego")
    play.require(not shaken, f"{play.character.name} is too shaken for a confrontation this week.")
    play.foresee(None)
    foe = _with_a_face(play, foe, opponent, combat=not confrontation)
    start_fight(
        play, foe or "the opposition", opponent, combat=not confrontation, entrance=entrance
    )


@rule(title="Add a foe", tags=["free", UNDER])
def add_foe(play: UtopiaPlay, foe: FoeName, *, opponent: Opponent) -> None:
    """Bring in another foe or group, with a difficulty of their own."""
    going = current(play)
    bring_in(play, going, _with_a_face(play, foe, opponent, combat=going.combat), opponent)


@rule(title="Join the fight", tags=[UNDER])
def join_fight(
    play: UtopiaPlay, fight: Annotated[Key, Input(hidden=True)] = "", *, entrance: Entrance
) -> None:
    """Come to another character's side; by default, in the newest fight."""
    going = play.state.all(Fight)
    if not going:
        raise PlayError("There is no fight to join. Start one with fight().")
    chosen = play.named(Fight, fight) if fight else going[-1]
    spent = play.character.tally[NO_MORE_ACTIONS]
    play.require(not spent, f"{play.character.name} can take no more actions this week.")
    play.under = chosen.heading
    play.remark(f"{play.character.name} joins in.")
    enter(play, chosen, entrance)
    arrived(play)


@rule(title="Call an ally", tags=["free", UNDER])
def add_ally(play: UtopiaPlay, ally: Annotated[Name, Input("Who", ally_options)]) -> None:
    """An NPC or a drone comes to your side, and shares your wound track."""
    current(play)
    enlist(play, ally)


@rule(title="They give up", tags=["free", UNDER])
def dismiss_foe(play: UtopiaPlay, foe: Target) -> None:
    """One foe surrenders or runs. If they were the last, the fight is won."""
    fight = current(play)
    beaten = play.named(Foe, foe, standing(play))
    take_out(play, beaten, "gave up")
    record_deed(play, beaten.member, "spared", serious=fight.combat)
    settle(play, fight)


@rule(title="End it", tags=["free", UNDER])
def end_fight(
    play: UtopiaPlay,
    ending: Annotated[
        Literal["break off", "they surrender", "surrender"], Input("How it ends")
    ] = "break off",
) -> None:
    """End the fight as the story calls for. Only their surrender counts as a win."""
    fight = current(play)
    if ending == "they surrender" and standing(play):
        for foe in standing(play):
            take_out(play, foe, "surrendered")
            record_deed(play, foe.member, "spared", serious=fight.combat)
        settle(play, fight)
    else:
        walk_away(play, "surrendered" if ending == "surrender" else "broken off")


@rule(title="Set by hand", tags=["free", UNDER])
def adjust_fight(
    play: UtopiaPlay,
    why: Annotated[Line, Input("Why", hint="a falling crate")] = "",
    *,
    foe: Target = "",
    difficulty: Annotated[Count | None, Input("Their difficulty")] = None,
    wound: Annotated[Severity | None, Input("Wound them")] = None,
    heal: Annotated[bool, Input("Clear their latest wound")] = False,
    defensive_dice: Annotated[Few | None, Input("My defensive dice")] = None,
) -> None:
    """Override a number in the fight, or deal a foe a wound from the surroundings."""
    fight, changes = current(play), []
    if defensive_dice is not None:
        update(play, defensive_dice=defensive_dice)
        changes.append(f"defensive dice {defensive_dice}")
    if difficulty is not None or wound or heal:
        target = named_foe(play, foe)
        if difficulty is not None:
            marks = [mark.model_copy(update={"amount": 0}) for mark in target.marks]
            play.change(target, difficulty=difficulty, marks=marks)
            changes.append(f"{target.name} at difficulty {difficulty}")
        if heal:
            play.change(target, wounds=target.wounds[:-1])
            changes.append(f"{target.name} healed")
        if wound:
            wound_foe(play, target, [wound], why)
            changes.append(f"{target.name} wounded")
    if not changes:
        raise PlayError("Give a difficulty, a wound or a number of defensive dice to set.")
    play.remark(f"Set by hand{f' ({why})' if why else ''}: {', '.join(changes)}.", "override")
    settle(play, fight)
