"""What a roll is made of: two sides, their labelled pools, and the odds between them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated

from utopia_nb.core.content.effects import Effect, Sourced, gather, in_force
from utopia_nb.core.dice.pool import Bonus, Pool
from utopia_nb.core.names import signed
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Arguments, Input, Names
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.games.ghosting.rules.characters.figures import Action, Extra, Figure, Npc
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.effects import Plus, Swap, sources_of
from utopia_nb.games.ghosting.rules.rolls.outcomes import FateOdds, fate_dice, odds_between
from utopia_nb.games.ghosting.rules.rolls.skills import Rating, rung, skill_named


@dataclass
class Side:
    """One side of a roll: a figure's skill, or a bare rating."""

    figure: Figure | None = None
    skill: str = ""
    rating: int | None = None
    """In place of the figure's own."""
    active: bool = True
    """It rolls dice."""
    tags: set[str] = field(default_factory=set)
    bonuses: list[Bonus] = field(default_factory=list)


def passive(rating: int, label: str = "") -> Side:
    """An opposition that rolls nothing."""
    return Side(skill=label, rating=rating, active=False)


@dataclass
class Check:
    """A roll about to be made, always seen from the players' side."""

    action: Action
    task: str
    ours: Side
    theirs: Side
    cost: Option | None = None
    """What is on offer in place of a failure."""
    worth: dict[str, int] = field(default_factory=dict)
    """What an invoke adds, where it is not 2, by a tag of the aspect."""
    fleeting: bool = False
    """An aspect that it creates is only a boost."""


def _friends(play: GhostingPlay) -> list[Option]:
    friends = [npc for npc in play.state.all(Npc) if npc.skills and play.reputation(npc) > 0]
    return options_for(friends[-12:])


def companions(play: GhostingPlay) -> list[Option]:
    """Those who might help: other characters, and NPCs who think well of this one."""
    return options_for(each for each in play.crew if each.id != play.who) + _friends(play)


class How(Arguments):
    """What any roll can be given."""

    using: Annotated[Names, Input(hidden=True)] = ()
    """The stunts and gear whose condition holds."""
    helpers: Annotated[Names, Input("Teamwork", companions, more=True)] = ()
    bonus: Annotated[Rating | None, Input("Other bonus", more=True)] = None


@dataclass
class Stakes:
    """The pools that the roll, its odds and the tray all read."""

    check: Check
    pool: Pool = field(default_factory=Pool)
    against: Pool = field(default_factory=Pool)
    offered: list[Sourced[Effect]] = field(default_factory=list)
    """Our effects that apply only if the player says that their condition holds."""
    used: list[tuple[Figure, Sourced[Effect]]] = field(default_factory=list)
    helpers: list[Figure] = field(default_factory=list)
    odds: FateOdds = field(init=False)

    @property
    def chance(self) -> float:
        """The chance of 1 shift or more."""
        return self.odds.success


shaping: Hook[[GhostingPlay, Stakes], None] = Hook()
"""After the pools are built and before the odds are taken: a last say on them."""


def skill_options(figure: Figure, skills: Iterable[str]) -> list[Option]:
    """Skills for a form, best first."""
    ratings = {skill: figure.rating(skill) for skill in skills}
    best_first = sorted(ratings.items(), key=lambda pair: -pair[1])
    return [Option(name=s, label=f"{s} {signed(n)}" if n else s) for s, n in best_first]


def stakes_of(play: GhostingPlay, check: Check, how: How) -> Stakes:
    """Build both pools."""
    stakes = Stakes(check)
    check.ours.tags.add(check.action)
    if "create advantage" not in check.theirs.tags:
        check.theirs.tags.add("attack" if check.action == "defend" else "defend")
    stakes.pool = _pool(play, stakes, check.ours, how.using).plus(how.bonus or 0, "other")
    stakes.against = _pool(play, stakes, check.theirs, ())
    _teamwork(play, stakes, how.helpers)
    shaping(play, stakes)
    stakes.odds = odds_between(stakes.pool, stakes.against)
    return stakes


def pool_of(play: GhostingPlay, check: Check) -> Pool:
    """Our pool with what always applies, whether or not the roll could be made now."""
    check.ours.tags.add(check.action)
    return _pool(play, Stakes(check), check.ours, ())


def _pool(play: GhostingPlay, stakes: Stakes, side: Side, using: Iterable[str]) -> Pool:
    pool, figure = fate_dice() if side.active else Pool(), side.figure
    if figure is None:
        rating = side.rating or 0
        pool.bonuses += [
            Bonus(rating, side.skill or rung(rating).rpartition(" ")[0]),
            *side.bonuses,
        ]
        return pool
    sources = sources_of(play, figure)
    if side.rating is None:
        side.skill = skill_named(side.skill, figure.skills)
    base = Bonus(figure.rating(side.skill) if side.rating is None else side.rating, side.skill)
    side.tags.add(side.skill.lower())
    swaps = gather(sources, Swap, side.tags)
    for each in in_force(swaps, using):
        swap = each.effect
        rating = figure.rating(swap.skill) if swap.rating is None else swap.rating
        if rating > base.amount:
            base, side.skill = Bonus(rating, f"{swap.skill} ({each.source.name})"), swap.skill
    side.tags.add(side.skill.lower())
    pool.bonuses += [base, *side.bonuses]
    pluses = gather(sources, Plus, side.tags)
    best: dict[object, Sourced[Plus]] = {}
    for plus in sorted(in_force(pluses, using), key=lambda each: -each.effect.amount):
        best.setdefault(plus.effect.group or id(plus), plus)
    for plus in best.values():
        pool.plus(plus.effect.amount, plus.source.name)
        stakes.used.append((figure, Sourced(plus.source, plus.effect)))
    if isinstance(figure, Extra) and base.amount > 0:
        pool.plus(max(0, figure.members - 1), "mob")
    if side is stakes.check.ours:
        found: list[Sourced[Swap] | Sourced[Plus]] = [*swaps, *pluses]
        stakes.offered += [Sourced(each.source, each.effect) for each in found if each.effect.when]
    return pool


def _teamwork(play: GhostingPlay, stakes: Stakes, names: Iterable[str]) -> None:
    """The best in the team rolls, and everyone else with the skill adds 1."""
    ours = stakes.check.ours
    helpers = {helper.id: helper for helper in map(play.figure, names)}
    for helper in helpers.values():
        play.require(helper != ours.figure, f"{helper.name} cannot be their own helper.")
        play.require(helper.rating(ours.skill) > 0, f"{helper.name} needs {ours.skill} to help.")
    stakes.helpers += helpers.values()
    if helpers:
        team = [stakes.pool.bonuses[0]]
        team += [Bonus(h.rating(ours.skill), f"{h.name}'s {ours.skill}") for h in helpers.values()]
        stakes.pool.bonuses[0], *rest = sorted(team, key=lambda bonus: -bonus.amount)
        stakes.pool.plus(sum(bonus.amount > 0 for bonus in rest), "teamwork")
