"""What storylets mean in Utopia. None of it is in the book."""

from collections.abc import Iterable, Iterator

from utopia_nb.core.content.game_package import GamePackage
from utopia_nb.core.names import plural
from utopia_nb.core.state.cast import Person
from utopia_nb.games.utopia.rules.actions.jobs import take_job
from utopia_nb.games.utopia.rules.actions.obstacles import sneak, use_skill
from utopia_nb.games.utopia.rules.actions.people import Approach, persuade
from utopia_nb.games.utopia.rules.characters.character import Wound
from utopia_nb.games.utopia.rules.characters.goals import open_goals
from utopia_nb.games.utopia.rules.characters.money import gain, pay
from utopia_nb.games.utopia.rules.characters.wounds import take_wound
from utopia_nb.games.utopia.rules.gear.items import Item
from utopia_nb.games.utopia.rules.people.npcs import Npc, owe_reputation, shift_reputation
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import How
from utopia_nb.games.utopia.rules.rolls.effects import Advantage, Condition, Disadvantage
from utopia_nb.games.utopia.rules.rolls.skill_roll import Roll
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS
from utopia_nb.games.utopia.rules.week.danger import add_danger
from utopia_nb.games.utopia.rules.week.newsfeed import TENSION, newsfeed
from utopia_nb.story.oracle.complications import Cost
from utopia_nb.story.storylets import terms
from utopia_nb.story.storylets.checks import skills
from utopia_nb.story.storylets.entries import CostName, GainName, Need
from utopia_nb.story.storylets.grammar import Castee
from utopia_nb.story.storylets.rules import Attempt, attempt, attempts
from utopia_nb.story.world.dial import dial

WINDFALL = 3
BROKE, FLUSH, HUNTED = 2, 12, 3
_SWAYING: dict[str, Approach] = {
    "persuade": "persuasion",
    "deceive": "deception",
    "threaten": "athletics",
}
_ACTIONS = {
    "persuade": "Persuade",
    "deceive": "Deceive",
    "threaten": "Intimidate",
    "sneak": "Sneak",
}
_SKILLS = {
    "bargain": "bartering",
    "steal": "sneak",
    "investigate": "investigation",
    "ask around": "investigation",
    "notice": "investigation",
    "hack": "hacking",
    "fix": "engineering",
    "treat": "medicine",
    "run": "athletics",
    "endure": "tough",
}


@skills.join
def _skills(_game: GamePackage) -> Iterable[str]:
    return SKILLS


def _skill(play: UtopiaPlay, approach: str) -> str:
    if approach == "fight":
        return play.character.best_at(("unarmed combat", "melee weapons"))
    return _SKILLS.get(approach, approach)


@terms.actions.join
def _action(play: UtopiaPlay, approach: str) -> str:
    return _ACTIONS.get(approach) or _skill(play, approach).capitalize()


@rule("Act", title="Answer a card", tags=["one-off"], offered=attempts)
def try_card(play: UtopiaPlay, answer: Attempt = "", *, how: How) -> None:
    """Take the action that a Meanwhile card offers. The roll decides what follows."""
    refused: dict[str, int] = {}

    def act(approach: str, task: str, rival: Person | None) -> bool:
        earlier, person = len(play.state.notes(play.chapter, Roll.kind)), rival.id if rival else ""
        if approach in _SWAYING:
            persuade(play, task, person=person, skill=_SWAYING[approach], how=how)
        elif approach == "sneak":
            sneak(play, task, how=how)
        else:
            use_skill(play, task, skill=_skill(play, approach), opponent=person, how=how)
        rolls = play.state.notes(play.chapter, Roll.kind)[earlier:]
        won = not rolls or rolls[0].view(Roll).success
        if rival and approach in _SWAYING and not won:
            refused[person] = play.reputation(rival)
        return won

    attempt(play, answer, act)
    # A failed Persuade costs a point on the receipt. If the card has taken it, once is enough.
    for person, before in refused.items():
        if (rival := play.state.find(Npc, person)) and play.reputation(rival) < before:
            owe_reputation(play, rival, 1)


@terms.things.join
def _things(play: UtopiaPlay, source: str) -> Iterable[Castee]:
    named: Iterable[tuple[str, str]] = ()
    if source in ("job", "goal"):
        goals = (g for g in open_goals(play) if (g.due is not None) == (source == "job"))
        named = ((goal.id, goal.name) for goal in goals)
    elif source in ("news", "tension"):
        feed = (n for n in newsfeed(play).values() if source == "news" or n.slot == TENSION)
        named = ((news.id, news.name) for news in feed if play.allows(news.topics))
    elif source == "item":
        named = ((i.id, i.name) for i in play.mine(Item) if i.equipped and not i.broken)
    elif source == "origin":
        character = play.character
        named = [(character.id, character.origin or character.social_class.capitalize())]
    return (Castee(*each, source) for each in named)


@terms.circumstances.join
def _circumstances(play: UtopiaPlay) -> Iterator[Need]:
    character = play.character
    if character.resources <= BROKE:
        yield "broke"
    if character.resources >= FLUSH:
        yield "flush"
    if character.wounds:
        yield "hurt"
    if character.danger >= HUNTED:
        yield "hunted"


def _price(play: UtopiaPlay) -> int:
    return 3 if dial(play) == "harsh" else 2


@terms.costs.join
def _cost(play: UtopiaPlay, cost: CostName, why: str) -> Cost:
    match cost:
        case "money":
            label = f"−{plural(_price(play), 'resource')}"
            return Cost(label, lambda: pay(play, min(_price(play), play.character.resources), why))
        case "heat":
            return Cost("+1 danger", lambda: add_danger(play, 1, why))
        case "harm":
            return Cost("a light wound", lambda: take_wound(play, Wound(severity="light"), why))
    return _for_one_roll(play, why, Disadvantage(), "disadvantage on the next roll")


@terms.shortfalls.join
def _shortfall(play: UtopiaPlay, cost: CostName) -> str:
    character = play.character
    if cost != "money" or character.resources >= _price(play):
        return ""
    held = plural(character.resources, "resource")
    return f"That costs {_price(play)}, and {character.name} has {held}."


@terms.gains.join
def _gain(play: UtopiaPlay, boon: GainName, why: str) -> Cost:
    match boon:
        case "money":
            return Cost(f"+{plural(WINDFALL, 'resource')}", lambda: gain(play, WINDFALL, why))
        case "calm" if play.character.danger > 0:  # With none to lose, it is an edge.
            return Cost("−1 danger", lambda: add_danger(play, -1, why))
    return _for_one_roll(play, why, Advantage(), "advantage on the next roll")


def _for_one_roll(play: UtopiaPlay, why: str, effect: Advantage | Disadvantage, label: str) -> Cost:
    def place() -> None:
        text = label.capitalize()
        play.create(Condition, name=why, until="used", effects=[effect], text=text)
        play.remark(text, "effect")

    return Cost(label, place)


@terms.regarding.join
def _regard(play: UtopiaPlay, person: Person, by: int) -> None:
    shift_reputation(play, play.state.get(Npc, person.id), by)


@terms.hiring.join
def _hire(play: UtopiaPlay, person: Person) -> None:
    take_job(play, employer=person.id)
