"""What storylets mean in Ghosting the Edge. None of it is in the book."""

from collections.abc import Iterable, Iterator

from utopia_nb.core.content.game_package import GamePackage
from utopia_nb.core.names import signed
from utopia_nb.core.state.cast import Person
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect, boost
from utopia_nb.games.ghosting.rules.conflict.stress import consequences_of
from utopia_nb.games.ghosting.rules.gear.inventory import carried
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import Opposition, overcome, take_hit
from utopia_nb.games.ghosting.rules.rolls.checks import How
from utopia_nb.games.ghosting.rules.rolls.fate_roll import Roll
from utopia_nb.games.ghosting.rules.rolls.skills import SKILLS
from utopia_nb.games.ghosting.rules.scenes.jobs import open_jobs, take_job
from utopia_nb.story.oracle.complications import Cost
from utopia_nb.story.storylets import terms
from utopia_nb.story.storylets.checks import skills
from utopia_nb.story.storylets.entries import CostName, GainName, Need
from utopia_nb.story.storylets.grammar import Castee
from utopia_nb.story.storylets.rules import Attempt, attempt, attempts
from utopia_nb.story.world.deeds import deeds_since
from utopia_nb.story.world.dial import dial

HUNTED_FOR = 3
"""The scenes for which a serious wrong makes a character hunted."""
_SKILLS = {
    "persuade": "Friend",
    "deceive": "Deceive",
    "threaten": "Troll",
    "bargain": "Resources",
    "sneak": "Sneak",
    "steal": "Steal",
    "investigate": "Investigate",
    "ask around": "Contact",
    "notice": "Notice",
    "hack": "Hack",
    "fix": "Tech",
    "treat": "Bio",
    "run": "Move",
    "endure": "Physique",
    "fight": "Fight",
}
_BOOSTS = {
    "heat": "Drawing Heat",
    "setback": "On the Back Foot",
    "edge": "One Step Ahead",
    "calm": "Nobody Is Looking",
}


@skills.join
def _skills(_game: GamePackage) -> Iterable[str]:
    return SKILLS


@terms.actions.join
def _action(_play: GhostingPlay, approach: str) -> str:
    return _SKILLS.get(approach, approach)


@rule("Act", title="Answer a card", tags=["one-off"], offered=attempts)
def try_card(play: GhostingPlay, answer: Attempt = "", *, how: How) -> None:
    """Overcome what a Meanwhile card puts in the way. The roll decides what follows."""

    def act(approach: str, task: str, rival: Person | None) -> bool:
        earlier = len(play.state.notes(play.chapter, Roll.kind))
        against = rival.id if rival and rival.category == "person" else ""
        versus = Opposition(opposition=3 if dial(play) == "harsh" else 2, against=against)
        overcome(play, task, skill=_action(play, approach), versus=versus, how=how)
        return play.state.notes(play.chapter, Roll.kind)[earlier].view(Roll).achieved

    attempt(play, answer, act)


@terms.things.join
def _things(play: GhostingPlay, source: str) -> Iterable[Castee]:
    """The tension is a lasting aspect of the setting."""
    named: Iterable[tuple[str, str]] = ()
    if source == "job":
        named = [(job.id, job.name) for job in open_jobs(play)]
    elif source == "item":
        names = dict.fromkeys(held.name for held in carried(play, play.character))
        catalogued = {held.gear.name for held in carried(play, play.character)}
        named = [(name, name) for name in names if name in catalogued]
    elif source == "tension":
        aspects = (a for a in play.state.all(Aspect) if a.lasting and not (a.on or a.free))
        named = [(aspect.id, aspect.name) for aspect in aspects]
    elif source in ("origin", "trouble"):
        character = play.character
        named = [
            (character.id, character.high_concept if source == "origin" else character.trouble)
        ]
    return (Castee(thing, name, source) for thing, name in named if name)


@terms.circumstances.join
def _circumstances(play: GhostingPlay) -> Iterator[Need]:
    character = play.character
    if character.rating("Resources") < 1:
        yield "broke"
    if character.rating("Resources") > 2:
        yield "flush"
    if consequences_of(play, character):
        yield "hurt"
    lately = deeds_since(play.state, play.chapter - HUNTED_FOR)
    if any(deed.who == character.id and deed.wrong and deed.serious for deed in lately):
        yield "hunted"


@terms.costs.join
def _cost(play: GhostingPlay, cost: CostName, why: str) -> Cost:
    if cost == "money":
        return _fate_points(play, -1, why)
    if cost == "harm":
        return Cost("a 2-shift hit", lambda: take_hit(play, why, shifts=2))
    return Cost("a boost for the opposition", lambda: boost(play, _BOOSTS[cost], hostile=True))


@terms.shortfalls.join
def _shortfall(play: GhostingPlay, cost: CostName) -> str:
    is_short = cost == "money" and not play.character.fate_points
    return f"That costs a fate point, and {play.character.name} has none." if is_short else ""


@terms.gains.join
def _gain(play: GhostingPlay, boon: GainName, why: str) -> Cost:
    if boon == "money":
        return _fate_points(play, 1, why)
    return Cost("a boost for you", lambda: boost(play, _BOOSTS[boon]))


def _fate_points(play: GhostingPlay, by: int, why: str) -> Cost:
    label = f"{signed(by)} fate point"

    def change() -> None:
        if (points := play.character.fate_points + by) >= 0:
            play.update(fate_points=points)
            play.remark(f"{label} ({why})", "effect")

    return Cost(label, change)


@terms.regarding.join
def _regard(play: GhostingPlay, person: Person, by: int) -> None:
    before = play.reputation(person)
    if (after := max(-3, min(3, before + by))) != before:
        play.change(person, reputations=person.reputations | {play.character.id: after})
        play.remark(f"{person.name}: reputation {signed(before)} → {signed(after)}", "effect")


@terms.hiring.join
def _hire(play: GhostingPlay, person: Person) -> None:
    take_job(play, employer=person.id)
