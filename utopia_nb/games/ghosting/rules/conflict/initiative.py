"""A conflict: who is in it, where they stand, and the initiative relay."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import plural
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Key, Name, Named, Note
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.ghosting.rules.characters.figures import Character, Figure, Track
from utopia_nb.games.ghosting.rules.play import GhostingPlay, admitting
from utopia_nb.games.ghosting.rules.rolls.checks import Stakes, shaping
from utopia_nb.games.ghosting.rules.rolls.fate_roll import Attempt, roll_resolved

Range = Literal["grappling", "close quarters", "near", "far", "farther"]
GRAPPLED = "grappled"


class Seat(BaseModel):
    """One figure's place in a conflict."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    id: Key
    foe: bool = False
    zone: int = 0
    acted: bool = False
    moved: bool = False
    guarded: bool = False
    """In full defense until its next turn."""
    exposed: bool = False
    """A weak spot has been found, so its scale counts for one less."""
    conceded: bool = False
    consequences: int = 0
    """Taken in this conflict."""
    target: Key = ""
    """The id of whoever it last attacked."""


class Conflict(Named):
    """The conflict in progress. Its zones lie in a row."""

    kind = "conflict"
    note: Key
    track: Track = "physical"
    zones: tuple[Name, ...]
    seats: tuple[Seat, ...] = ()
    exchange: int = 1
    turn: Key = ""
    """The id of whoever has the initiative."""

    @model_validator(mode="after")
    def _seats_are_in_zones(self) -> Self:
        if not all(0 <= seat.zone < len(self.zones) for seat in self.seats):
            raise ValueError("someone is in a zone that does not exist")
        return self

    def seat(self, figure_id: str) -> Seat | None:
        """A figure's seat, if it has one."""
        return next((seat for seat in self.seats if seat.id == figure_id), None)


conflict_ended: Hook[[GhostingPlay, Conflict], None] = Hook()


def current(play: GhostingPlay) -> Conflict | None:
    """The conflict in progress, if there is one."""
    return next(iter(play.state.all(Conflict)), None)


@admitting.join
def _keep_the_cast(play: GhostingPlay, rule: Rule) -> None:
    if rule.name in ("merge", "remove_npc") and (conflict := current(play)):
        raise PlayError(f"Nobody leaves the sphere during a conflict. End {conflict.name} first.")


def ongoing(play: GhostingPlay) -> Conflict:
    """The conflict in progress. What the rule notes from here on folds under it."""
    conflict = current(play)
    if conflict is None:
        raise PlayError("There is no conflict. Start one first, with conflict(...).")
    play.under = conflict.note
    return conflict


def seated(play: GhostingPlay, figure: Figure) -> Seat | None:
    """A figure's seat, if it is in a conflict."""
    conflict = current(play)
    return conflict.seat(figure.id) if conflict else None


def seat_of(play: GhostingPlay, figure: Figure) -> Seat:
    """The seat of a figure that must be in the conflict."""
    seat = ongoing(play).seat(figure.id)
    if seat is None:
        raise PlayError(f"{figure.name} is not in this conflict. Bring them in with join_conflict.")
    return seat


def reseat(play: GhostingPlay, figure_id: str, **fields: Any) -> None:
    """Change a figure's seat, if it has one."""
    if conflict := current(play):
        seats = [s.model_copy(update=fields) if s.id == figure_id else s for s in conflict.seats]
        play.change(conflict, seats=seats)


def join(play: GhostingPlay, figure: Figure, *, foe: bool, zone: int = 0) -> None:
    """Add a figure, such as a triggered device, to those who have yet to act."""
    conflict = ongoing(play)
    if conflict.seat(figure.id):
        raise PlayError(f"{figure.name} is already in this conflict.")
    play.change(conflict, seats=(*conflict.seats, Seat(id=figure.id, foe=foe, zone=zone)))


def standing(play: GhostingPlay, *, foe: bool | None = None) -> list[Seat]:
    """Those who are still in the conflict, on one side or both."""
    conflict = current(play)
    return [
        seat
        for seat in (conflict.seats if conflict else ())
        if foe in (None, seat.foe) and play.state.has(seat.id)
        if not play.figure(seat.id).out
    ]


def seat_options(play: GhostingPlay, seats: list[Seat]) -> list[Option]:
    """Seats for a form or a prompt."""
    return options_for(play.figure(seat.id) for seat in seats)


def grappled(play: GhostingPlay, figure: Figure) -> Aspect | None:
    """The hold that a figure is in."""
    return next(
        (a for a in play.state.all(Aspect) if a.on == figure.id and GRAPPLED in a.tags), None
    )


def distance(play: GhostingPlay, one: Figure, other: Figure) -> int:
    """How many zones lie between two figures; outside a conflict, none."""
    first, second = seated(play, one), seated(play, other)
    return abs(first.zone - second.zone) if first and second else 0


def range_between(play: GhostingPlay, one: Figure, other: Figure) -> Range:
    """The book's name for the distance between two figures."""
    zones = distance(play, one, other)
    if zones:
        return "near" if zones == 1 else "far" if zones <= 3 else "farther"
    return "grappling" if grappled(play, one) or grappled(play, other) else "close quarters"


def acting(play: GhostingPlay) -> Figure:
    """Who the player acts for: the character, or an ally or device that has the initiative."""
    conflict = current(play)
    seat = conflict and conflict.seat(conflict.turn)
    if seat and not seat.foe and seat in standing(play):
        ally = play.figure(seat.id)
        if not isinstance(ally, Character):
            return ally
    return play.character


def take_turn(play: GhostingPlay) -> Figure:
    """Who takes this action. In a conflict it must be their turn; follow it with `end_turn`."""
    actor, conflict = acting(play), current(play)
    play.require(not actor.out, f"{actor.name} is out of this scene.")
    if conflict and conflict.seat(actor.id):
        play.under = conflict.note
        if conflict.turn != actor.id:
            holder = play.figure(conflict.turn).name
            play.require(False, f"{holder} has the initiative. Play that turn, or steal it.")
    return actor


@shaping.at(0)
def _helpers_are_free(play: GhostingPlay, stakes: Stakes) -> None:
    for helper in stakes.helpers:
        seat = seated(play, helper)
        play.require(not helper.out, f"{helper.name} is out, and cannot help.")
        play.require(not (seat and seat.acted), f"{helper.name} has acted, and cannot help.")


@roll_resolved.at(0)
def _helping_takes_the_turn(attempt: Attempt) -> None:
    for helper in attempt.stakes.helpers:
        reseat(attempt.play, helper.id, acted=True)


def give_turn(play: GhostingPlay, figure_id: str) -> None:
    """Hand someone the initiative."""
    reseat(play, figure_id, guarded=False)
    play.change(ongoing(play), turn=figure_id)


def end_turn(play: GhostingPlay, actor: Figure) -> None:
    """The actor has acted and names who is next. Outside a conflict, nothing happens."""
    conflict = current(play)
    if conflict and conflict.seat(actor.id):
        reseat(play, actor.id, acted=True)
        if conflict.turn != actor.id:
            carry_on(play)
        elif not settle_conflict(play):
            pass_on(play, actor)


def settle_conflict(play: GhostingPlay) -> bool:
    """End the conflict if a side is out, and say whether it is over."""
    if current(play) and not standing(play, foe=True):
        finish(play, "won")
    elif current(play) and not standing(play, foe=False):
        finish(play, "lost")
    return current(play) is None


def carry_on(play: GhostingPlay) -> None:
    """After someone leaves out of turn: end the conflict, or pass on the initiative they held."""
    if not settle_conflict(play):
        holder = play.figure(ongoing(play).turn)
        if holder.out:
            pass_on(play, holder)


def by_reflexes(play: GhostingPlay, seats: list[Seat]) -> list[Seat]:
    """Seats by Notice, or by Read in a mental conflict. Ties go to the players."""
    skill = "Notice" if ongoing(play).track == "physical" else "Read"
    return sorted(seats, key=lambda seat: (-play.figure(seat.id).rating(skill), seat.foe))


def pass_on(play: GhostingPlay, actor: Figure) -> None:
    """The relay. The opposition passes to its own side while it can, but never to itself."""
    conflict, foe = ongoing(play), seat_of(play, actor).foe
    waiting = [seat for seat in standing(play) if not seat.acted]
    question = "Who acts next?"
    if not waiting:
        fresh = [s.model_copy(update={"acted": False, "moved": False}) for s in conflict.seats]
        conflict = play.change(conflict, seats=fresh, exchange=conflict.exchange + 1)
        waiting, question = standing(play), f"Who opens exchange {conflict.exchange}?"
    waiting = sorted(by_reflexes(play, waiting), key=lambda s: (s.id == actor.id, s.foe != foe))
    names = [play.figure(seat.id).name for seat in waiting]
    keys = {
        name if names.count(name) == 1 else seat.id: (name, seat)
        for name, seat in zip(names, waiting, strict=True)
    }
    chosen = next(iter(keys))
    if not foe:
        offers = [
            Option(name=key, label=name, hint="the opposition" * seat.foe)
            for key, (name, seat) in keys.items()
        ]
        chosen = play.ask("initiative", question, offers, chosen)
    give_turn(play, keys[chosen][1].id)


def finish(play: GhostingPlay, result: str) -> None:
    """End the conflict. Stress clears, and its line in the story says how it went."""
    conflict = ongoing(play)
    for seat in conflict.seats:
        if play.state.has(seat.id):
            figure = play.figure(seat.id)
            play.change(figure, stress={}, out=figure.out and not seat.conceded)
    for aspect in play.state.all(Aspect):
        if GRAPPLED in aspect.tags:
            play.remove(aspect)
    summary = f"{conflict.name}: {result} after {plural(conflict.exchange, 'exchange')}"
    play.change(play.state.get(Note, conflict.note), text=summary)
    play.remark(f"The conflict is {result}")
    play.remove(conflict)
    play.under = None
    conflict_ended(play, conflict)


def foe_to_act(play: GhostingPlay) -> bool:
    """Whether the opposition has the initiative."""
    conflict = current(play)
    seat = conflict and conflict.seat(conflict.turn)
    return bool(seat and seat.foe)


def our_turn(play: GhostingPlay) -> bool:
    """Whether the initiative is with whoever the player acts for, and not another character."""
    conflict = current(play)
    return conflict is not None and conflict.turn == acting(play).id
