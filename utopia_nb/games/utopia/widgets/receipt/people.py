"""Who is on the receipt: everyone that the character's week has had to do with."""

import re

from utopia_nb.core.state.cast import member
from utopia_nb.core.state.history import History
from utopia_nb.core.state.prose import MENTION
from utopia_nb.games.utopia.rules.people.npcs import Npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.story.diary.public import is_public, private_notes


def _story(history: History, play: UtopiaPlay) -> str:
    """The character's public words and lines of this week, with those that are nobody's."""
    unshown, theirs = private_notes(history, play.chapter), (None, play.who)
    entries = history.prose.chapters[play.chapter]
    texts = [e.text for e in entries if e.who in theirs and is_public(history, e)]
    notes = (n for n in play.state.notes(play.chapter) if n.fields["id"] not in unshown)
    texts += [note.text("text") for note in notes if note.fields["who"] in theirs]
    return "\n".join(texts)


def _names(words: str, name: str) -> bool:
    return name in words and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", words))


def people_of_the_week(history: History, play: UtopiaPlay) -> list[Npc]:
    """Those who were dealt with, and then those whom the story names.

    The receipt's answers are saved, and can be shared, so private text puts nobody on it.
    """
    story = _story(history, play)
    mentioned = (member(play.state, mention["id"]) for mention in MENTION.finditer(story))
    ids = [*play.character.dealings, *(each.id for each in mentioned if each)]
    words = MENTION.sub("", story)
    ids += [person.id for person in play.state.all(Npc) if _names(words, person.name)]
    public = (each for each in dict.fromkeys(ids) if each not in history.private_people)
    return [person for each in public if (person := play.state.find(Npc, each))]
