"""The end of the story, which asks after each open thread and each of the cast."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.choosing_cast import someone
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import Person, member
from utopia_nb.core.state.pictures import Picture
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.core.state.records import Calendar, Key, Line, Note, first_called
from utopia_nb.story.diary.chapter import story_of
from utopia_nb.story.oracle.complications import Idea, Subject, slot_of
from utopia_nb.story.oracle.draws import open_rows
from utopia_nb.story.threads import Thread

TABLE = "ending questions"


class EndingQuestion(Note):
    """A question that the player has taken up. The passages after it are the answer."""

    kind = "ending_question"
    style: Key = "oracle"
    about: Key
    """The id of a thread, or of a member of the cast."""


class LooseEnd(NamedTuple):
    """A thread or a member of the cast, and what the ending asks about it."""

    id: str
    question: str
    want: str = ""


def loose_ends(play: Play, private: Container[str]) -> list[LooseEnd]:
    """All that the ending asks: the threads, and then the cast, the strongest feelings first."""
    cast = [each for each in play.state.all(Person) if each.id not in private]
    cast.sort(key=lambda each: (each.category != "person", -abs(play.reputation(each))))
    rows: dict[tuple[str, str], list[str]] = {}
    for row in open_rows(play, TABLE, bool).values():
        rows.setdefault((slot_of(row.text), row.tag), []).append(row.text)
    turns = Counter[tuple[str, str]]()

    def question(slot: str, tag: str, about: Thread | Person) -> str:
        """The rows that fit take turns, so that the panel and the rule agree without dice."""
        key = (slot, tag) if (slot, tag) in rows else (slot, "")
        fitting = rows.get(key, [f"What becomes of {{{slot}}}?"])
        text = fitting[turns[key] % len(fitting)]
        turns[key] += 1
        return Idea(text=text, subject=Subject(slot, about.id, about.name)).question()

    return [
        *(LooseEnd(each.id, question("thread", "", each)) for each in play.state.all(Thread)),
        *(LooseEnd(p.id, question(p.category, _standing(play, p), p), p.want) for p in cast),
    ]


def _standing(play: Play, person: Person) -> str:
    if person.dead:
        return "dead"
    reputation = play.reputation(person)
    return "friend" if reputation > 0 else "enemy" if reputation < -1 else ""


def unasked(play: Play, private: Container[str]) -> list[LooseEnd]:
    """The loose ends that this chapter has yet to take up."""
    notes = (note for note in play.state.notes(play.chapter) if note.kind == EndingQuestion.kind)
    asked = {note.view(EndingQuestion).about for note in notes}
    return [each for each in loose_ends(play, private) if each.id not in asked]


def fates(session: Session) -> dict[str, list[ProseEntry]]:
    """The epilogue's answers, private ones too, by the id of what was asked after."""
    found: dict[str, list[ProseEntry]] = {}
    answer: list[ProseEntry] = []
    for block in story_of(session, session.calendar.chapter).passages:
        if isinstance(block, ProseEntry):
            answer += [block] if block.text else []
        elif isinstance(block, Picture):
            continue
        elif isinstance(note := block.notes[0], EndingQuestion):
            about = member(session.history.state, note.about)
            answer = found.setdefault(about.id if about else note.about, [])
        else:
            answer = []
    return found


@common_rule(title="End the story", timing="any", tags=["shared"])
def end_story(play: Play) -> None:
    """End the story with the last week or scene that was closed. This one is its epilogue."""
    calendar = play.settings(Calendar)
    if calendar.ended:
        raise PlayError("The story has already ended. Use ask_after to write its epilogue.")
    if calendar.begun or calendar.chapter == calendar.first:
        raise PlayError("The story can end only between weeks or scenes. Close this one first.")
    play.change(calendar, ended=True)


@common_rule(timing="any", tags=["shared"])
def play_on(play: Play) -> None:
    """Let a story that has ended go on."""
    calendar = play.settings(Calendar)
    if not calendar.ended:
        raise PlayError("The story has not ended, so just begin the next week or scene.")
    play.change(calendar, ended=False)
    play.remark("The story goes on.")


@common_rule(timing="aside", tags=["shared"])
def ask_after(play: Play, about: Line = "") -> None:
    """Put the ending's question about a thread or one of the cast in the story, for you to answer.

    With no name, it is the next one that has not been asked.
    """
    private = play.recorder.private_people()
    if about:
        meant = first_called(about, play.state.all(Thread)) or someone(play, Person, about)
        ends = [each for each in loose_ends(play, {*private} - {meant.id}) if each.id == meant.id]
    elif not (ends := unasked(play, private)):
        raise PlayError("Every open thread and each of the cast has been asked after.")
    play.note(EndingQuestion, text=ends[0].question, about=ends[0].id)
