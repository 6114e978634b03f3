"""Open questions, scene checks, random events, and picking a person or a thread."""

from typing import Annotated, Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.cast import Category, Person
from utopia_nb.core.state.records import Line
from utopia_nb.story.oracle.complications import Prompted, draw_ideas
from utopia_nb.story.oracle.draws import draw
from utopia_nb.story.threads import Thread
from utopia_nb.story.world.casting import castable

Pressure = Literal["calm", "tense", "wild"]
AS_EXPECTED: dict[str, int] = {"calm": 80, "tense": 60, "wild": 40}
"""The highest face of a d100 on which a scene opens as expected."""
WITH_A_DIFFERENCE: dict[str, int] = {"calm": 95, "tense": 85, "wild": 75}
"""The highest face on which it opens at all. Above that, a random event comes first."""


def draw_question(play: Play, table: str) -> str:
    """A row about something of the campaign's own, on dice that no other table uses."""
    return draw_ideas(play, table, 1, stream=f"{table} subject")[0].question(play.state)


def say(play: Play, title: str, answer: str, **fields: object) -> None:
    """Put what the oracle said in the story."""
    play.note(Prompted, text=f"{title}: {answer}", answer=answer, **fields)


@common_rule(timing="aside", tags=["shared"])
def action_and_theme(play: Play, question: Annotated[Line, Input("Question")] = "") -> None:
    """Answer an open question with an action and a theme, such as "Pawn a memory"."""
    action, theme = draw(play, "oracle actions"), draw(play, "oracle themes")
    say(play, f"{question or 'The oracle'} (action and theme)", f"{action.text} {theme.text}")


@common_rule(title="Check the scene", timing="aside", tags=["shared"])
def check_scene(
    play: Play,
    expected: Annotated[Line, Input("What you expect")] = "",
    *,
    pressure: Pressure = "tense",
) -> None:
    """Find out whether a scene opens as you expect, with a difference, or after a random event.

    On a d100, it is as you expect 80% of the time if things are "calm", 60% if "tense" and 40% if
    "wild". A random event comes first 5%, 15% or 25% of the time.
    """
    face = play.sum("scene check", 1, 100)
    if face <= AS_EXPECTED[pressure]:
        answer = "As you expect."
    elif face <= WITH_A_DIFFERENCE[pressure]:
        answer = f"Not quite. {draw(play, 'scene differences').text}"
    else:
        answer = f"Something else comes first. {draw_question(play, 'random events')}"
    title = f"{expected or 'The scene'} ({pressure}, rolled {face})"
    say(play, title, answer, yes=face <= AS_EXPECTED[pressure], face=face)


@common_rule(timing="aside", tags=["shared"])
def random_event(play: Play) -> None:
    """Let something happen, most often to one of your own people, places, threads or clocks."""
    say(play, "Random event", draw_question(play, "random events"))


@common_rule(title="Pick a person", timing="aside", tags=["shared"])
def pick_person(play: Play, *, category: Category = "person") -> None:
    """Pick a person, an organization or a place from the sphere, each as likely as the next."""
    cast = [p for p in play.state.all(Person) if p.category == category and castable(play, p.id)]
    if not cast:
        raise PlayError(f"The sphere has no {category} to pick. Add one to the cast first.")
    say(play, f"A random {category}", play.pick("random person", cast).name)


@common_rule(title="Pick a thread", timing="aside", tags=["shared"])
def pick_thread(play: Play) -> None:
    """Pick an open thread, each as likely as the next."""
    if not (threads := play.state.all(Thread)):
        raise PlayError("No thread is open. Open one first.")
    say(play, "A random thread", play.pick("random thread", threads).name)
