"""Word of a deed travels along the sphere's links, one link a chapter.

It travels only while it is news, and to only so many, so that neither a chapter's work nor the
save grows with the size of the cast or the age of the campaign.
"""

from typing import Any

from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Person
from utopia_nb.story.world.casting import neighbours
from utopia_nb.story.world.deeds import Deed, Hearing, deeds_since

NEWS_FOR = {True: 8, False: 4}
"""For how many chapters word travels, by whether the deed is serious."""
MOST_HEARERS = 40

word_reached: GameHook[[Any, Deed, list[str]], None] = GameHook()
"""After these members of the cast have heard of a deed."""


def spread_word(play: Play) -> None:
    """Everyone who knows of a recent deed tells those they are linked to."""
    for deed in deeds_since(play.state, play.chapter - max(NEWS_FOR.values())):
        is_news = 0 < play.chapter - deed.chapter <= NEWS_FOR[deed.serious]
        if is_news and (told := _told(play, deed)):
            word_reached(play, play.change(deed, heard=deed.heard | told), list(told))


def tell(play: Play, deed: Deed, person_id: str, teller_id: str) -> None:
    """Have someone hear of a deed now, link or no link."""
    deed = play.state.get(Deed, deed.id)
    if person_id not in deed.knowers:
        play.change(deed, heard=deed.heard | {person_id: Hearing(teller_id, play.chapter)})


def _can_talk(play: Play, member_id: str) -> bool:
    """Whether they are of the cast, alive and public. Making a view of each would cost a frame."""
    stored = play.state.records.get(member_id)
    is_living = stored is not None and stored.kind == Person.kind and not stored.fields.get("dead")
    return is_living and member_id not in play.recorder.private_people()


def _told(play: Play, deed: Deed) -> dict[str, Hearing]:
    """The dead tell nobody, but their own people learn what was done to them."""
    links, private = neighbours(play.state), play.recorder.private_people()
    told: dict[str, Hearing] = {}
    for teller in deed.knowers:
        if teller in private or (teller != deed.to and not _can_talk(play, teller)):
            continue
        for other in links.get(teller, ()):
            if len(deed.heard) + len(told) >= MOST_HEARERS:
                return told
            is_new = other != deed.to and other not in deed.heard and other not in told
            if is_new and _can_talk(play, other):
                told[other] = Hearing(teller, play.chapter)
    return told
