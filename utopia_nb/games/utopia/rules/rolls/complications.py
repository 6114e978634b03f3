"""What a complication can be about in Utopia, and what it may cost. None of it is in the book."""

from collections.abc import Iterable

from utopia_nb.core.names import plural
from utopia_nb.games.utopia.rules.characters.character import Wound
from utopia_nb.games.utopia.rules.characters.goals import Goal, open_goals, open_jobs
from utopia_nb.games.utopia.rules.characters.money import pay
from utopia_nb.games.utopia.rules.characters.wounds import take_wound
from utopia_nb.games.utopia.rules.gear.items import Item, break_item
from utopia_nb.games.utopia.rules.people.npcs import Npc, shift_reputation
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.effects import Condition, Disadvantage
from utopia_nb.games.utopia.rules.week.danger import add_danger
from utopia_nb.games.utopia.rules.week.newsfeed import newsfeed
from utopia_nb.story.oracle.complications import Cost, Idea, Subject, costs, subjects

WHY = "complication"
PRICE = 2


@subjects.at(1)
def _of_the_week(play: UtopiaPlay) -> Iterable[Subject]:
    yield from (Subject("news", news.id, news.name) for news in newsfeed(play).values())
    yield from (Subject("job", job.id, job.name) for job in open_jobs(play))
    yield from (Subject("goal", g.id, g.name) for g in open_goals(play) if g.due is None)
    gear = (item for item in play.mine(Item) if item.equipped and not item.broken)
    yield from (Subject("item", item.id, item.name) for item in gear)


@costs.join
def _to_the_character(play: UtopiaPlay, idea: Idea) -> Cost | None:
    match idea.tag:
        case "resources" if price := min(PRICE, play.character.resources):
            return Cost(f"−{plural(price, 'resource')}", lambda: pay(play, price, WHY))
        case "wound":
            wound = Wound(severity="light", track="body")
            return Cost("light wound", lambda: take_wound(play, wound, WHY))
        case "disadvantage":
            return Cost("disadvantage", lambda: _hinder(play))
    return None


@costs.join
def _to_the_subject(play: UtopiaPlay, idea: Idea) -> Cost | None:
    if not idea.subject:
        return None
    state, about = play.state, idea.subject.id
    if idea.tag == "reputation" and (person := state.find(Npc, about)):
        return Cost("−1 reputation", lambda: shift_reputation(play, person, -1))
    if idea.tag == "item" and (item := state.find(Item, about)) and not item.broken:
        return Cost("it breaks", lambda: break_item(play, item, WHY))
    job = state.find(Goal, about)
    if idea.tag == "deadline" and job and not job.done and (job.due or 0) > play.chapter:
        return Cost("a week sooner", lambda: _hurry(play, job))
    return None


@costs.at(10)
def _heat(play: UtopiaPlay, idea: Idea) -> Cost | None:
    """Danger, which also stands in for a cost that cannot be paid."""
    if idea.tag:
        return Cost("+1 danger", lambda: add_danger(play, 1, WHY))
    return None


def _hinder(play: UtopiaPlay) -> None:
    text = "Disadvantage on the next roll"
    play.create(Condition, name="Complication", until="used", effects=[Disadvantage()], text=text)
    play.remark(text, "effect")


def _hurry(play: UtopiaPlay, job: Goal) -> None:
    due = play.change(job, due=(job.due or 0) - 1).due
    play.remark(f"{job.name} is now due in week {due}", "effect")
