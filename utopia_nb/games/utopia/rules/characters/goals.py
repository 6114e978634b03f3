"""Goals, and the jobs that count as goals."""

from math import inf
from typing import Annotated, Literal

from utopia_nb.core.names import fold
from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Count, Key, Line, Name, Named
from utopia_nb.games.utopia.rules.characters.money import gain, gain_bravado, gain_point
from utopia_nb.games.utopia.rules.people.npcs import Npc, owe_reputation
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.story.world.deeds import record_deed
from utopia_nb.story.world.dial import dial
from utopia_nb.story.world.opinions import soured

Term = Literal["short", "long"]
SLOTS = {"short": 2, "long": 1}


class Goal(Named):
    """A goal. A job also has an employer, pay and the week by whose close it is due."""

    kind = "goal"
    quoted = ("name", "target", "twist")
    term: Term = "short"
    done: bool = False
    employer: Key | None = None
    pay: Count = 0
    due: int | None = None
    target: Line = ""
    twist: Line = ""


def open_goals(play: UtopiaPlay) -> list[Goal]:
    """The goals not yet achieved."""
    return [goal for goal in play.mine(Goal) if not goal.done]


def open_jobs(play: UtopiaPlay) -> list[Goal]:
    """The open goals that are jobs."""
    return [goal for goal in open_goals(play) if goal.due is not None]


def goal_options(play: UtopiaPlay) -> list[Option]:
    """The open goals, for a form: jobs as they fall due, and the long-term goal last."""
    return options_for(sorted(open_goals(play), key=lambda g: (g.term == "long", g.due or inf)))


OpenGoal = Annotated[Name, Input("Goal", goal_options)]


def make_room(play: UtopiaPlay, term: Term) -> bool:
    """If every slot is full, ask which goal to drop. False when the player keeps them all."""
    held = [goal for goal in open_goals(play) if goal.term == term]
    if len(held) < SLOTS[term]:
        return True
    full = f"There is room for only {SLOTS[term]} {term}-term."
    # A goal answers to its name, unless another option has that name too.
    names = ["keepall", "nevermind", *(fold(goal.name) for goal in held)]
    by_option = {g.name if names.count(fold(g.name)) == 1 else g.id: g for g in held}
    offers = [Option(name=name, label=f"Drop: {goal.name}") for name, goal in by_option.items()]
    offers += [
        Option(name="keep all", label="Add it as well", refusal=full),
        Option(name="never mind", hint="Keep the goals as they are."),
    ]
    chosen = "keep all" if play.force else play.ask("goal", f"{full} Which goal goes?", offers)
    if play.force:
        play.require(False, full)
    if chosen in by_option:
        give_up(play, by_option[chosen], "Goal dropped")
    return chosen != "never mind"


def give_up(play: UtopiaPlay, goal: Goal, why: str) -> None:
    """Remove a goal with no reward. An employer thinks the less of you."""
    play.remove(goal)
    play.remark(f"{why}: {goal.name}")
    if employer := play.state.find(Npc, goal.employer):
        standing = employer.reputations.get(play.character.id, 0)
        queued = play.character.dealings.get(employer.id, 0)
        change = -1 if dial(play) == "off" else soured(standing + queued)
        owe_reputation(play, employer, change)
        record_deed(play, employer.id, "let down", goal.name)


def achieve(play: UtopiaPlay, goal: Goal) -> None:
    """Mark a goal as done. A job pays now; the other rewards come when the week closes."""
    play.change(goal, done=True)
    play.remark(f"{'Job done' if goal.due else 'Goal achieved'}: {goal.name}")
    if goal.pay:
        gain(play, goal.pay, "job")
    if employer := play.state.find(Npc, goal.employer):
        owe_reputation(play, employer, 1)
        record_deed(play, employer.id, "delivered", goal.name)


def settle_goals(play: UtopiaPlay) -> None:
    """Reward the goals achieved this week, and fail the jobs that are overdue."""
    for goal in play.mine(Goal):
        if goal.done:
            play.remove(goal)
            gain_point(play, "goal")
            gain_bravado(play, "goal")
        elif goal.due is not None and goal.due <= play.chapter:
            give_up(play, goal, "Deadline missed")


@rule("Goals", title="Set a goal", timing="any")
def set_goal(
    play: UtopiaPlay, goal: Annotated[Name, Input("Goal")], *, term: Term = "short"
) -> None:
    """Add a goal. A character holds one long-term goal and two short-term ones."""
    if make_room(play, term):
        play.create(Goal, name=goal, term=term)
        play.remark(f"New {term}-term goal: {goal}")


@rule(timing="any", tags=["edit"])
def edit_goal(
    play: UtopiaPlay,
    goal: OpenGoal,
    *,
    name: Name | None = None,
    pay: Count | None = None,
    due: Count | None = None,
    target: Line | None = None,
    twist: Line | None = None,
) -> None:
    """Reword a goal or a job's target or twist, or override its pay or the week it is due."""
    given = {"name": name, "pay": pay, "due": due, "target": target, "twist": twist}
    changes = {field: value for field, value in given.items() if value is not None}
    before = play.named(Goal, goal, play.mine(Goal))
    edited = play.change(before, **changes)
    if pay is not None or due is not None:
        was, now = (f"pays {each.pay}, due week {each.due}" for each in (before, edited))
        correct(play, f"Override: {edited.name} {now}", edited.id, was, now)


@rule("Goals", title="Complete a goal or job", tags=["free"], offered=open_goals)
def complete_goal(play: UtopiaPlay, goal: OpenGoal) -> None:
    """Achieve a goal or finish a job. A job pays at once; the skill point comes at week's end."""
    achieve(play, play.named(Goal, goal, open_goals(play)))


@rule(timing="any")
def drop_goal(play: UtopiaPlay, goal: OpenGoal) -> None:
    """Abandon a goal or a job."""
    give_up(play, play.named(Goal, goal, open_goals(play)), "Goal dropped")
