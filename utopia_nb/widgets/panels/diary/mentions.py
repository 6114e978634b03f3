"""What `@` and `[[` in a writing box offer, and what choosing a newcomer does."""

import re
from collections.abc import Iterable
from typing import get_args

from utopia_nb.core.names import unaccented
from utopia_nb.core.state.cast import Category, Person, handles
from utopia_nb.core.state.links import chapter_target
from utopia_nb.widgets.intents import up_to_date
from utopia_nb.widgets.parts import Intent, Reply, background_intent, intent
from utopia_nb.widgets.screen import Screen

MOST_MATCHES = 6
MOST_WORDS = 5
_SHORTENED = re.compile(r"(?i)\b(?:\w|mrs?|m[sx]|dr|st|[js]r|prof|sgt|lt|capt|det|inc|co|ltd)\.")
"""An initial or a title, whose full stop ends no sentence."""


@background_intent
def complete(screen: Screen, message: Intent) -> Reply:
    """What fits the words after an `@` or a `[[`, and then the newcomers that they could name.

    `active` is the row that Enter takes. It is never a newcomer, nor a name that is typed in full.
    """
    typed, link = message["typed"], bool(message.get("link"))
    bare, hints = unaccented(typed), _names(screen, typed, link=link)
    wanted = re.compile(rf"(?<![^\W_]){re.escape(bare)}", re.IGNORECASE)
    found = {name: each for name in hints if wanted.search(each := unaccented(name))}
    best = sorted(found, key=lambda n: (n != typed, found[n] != bare, not wanted.match(found[n])))
    options = [{"name": name, "label": name, "hint": hints[name]} for name in best[:MOST_MATCHES]]
    name = None if link or not screen.play.who else _newcomer(typed, map(unaccented, hints))
    options += [
        {"name": name, "label": name or "Roll a name", "hint": f"new {new}", "category": new}
        for new in get_args(Category)
        if name is not None
    ]
    return {"options": options, "active": 0 if best and (link or found[best[0]] != bare) else -1}


def _names(screen: Screen, typed: str, *, link: bool) -> dict[str, str]:
    """What can be named, the likeliest first, each with a hint of what it is."""
    session, cast, pages = screen.session, {}, {}
    state, known = session.history.state, handles(session.history.state).ids
    for handle in reversed(known):
        person = state.find(Person, known[handle])
        cast[handle] = person.role or person.category if person else "character"
    for page in (each for each in reversed(state.pages.by_id.values()) if not each.deleted):
        pages[page.name] = "private page" if page.private else "page"
        pages |= dict.fromkeys(page.aliases if link else (), page.name)
    if not link:
        return cast | pages | cast
    numbers = reversed(session.calendar.numbers) if typed else ()
    chapters = {chapter_target(state, number).name: session.game.unit for number in numbers}
    return pages | cast | chapters | pages


def _newcomer(typed: str, known: Iterable[str]) -> str | None:
    """The name that was typed, unless it reads as a sentence that has gone on after one."""
    name, words = typed.strip(), typed.split()
    if len(words) > MOST_WORDS or re.search(r"^[\s.]|[,;:!?()\[\]*“”\"…]", typed):
        return None
    stops = _SHORTENED.sub("", name)
    if re.search(r"\.\s", stops + typed[len(name) :]) or (len(words) > 1 and words[-1].islower()):
        return None
    bare, names = unaccented(typed), set(known)
    after_a_name = (bare[end:] for end in range(len(bare)) if bare[:end] in names)
    if any(re.match(r"\W+($|[a-z])", rest) for rest in after_a_name):
        return None
    return name.rstrip(".") if stops.endswith(".") else name


@intent
def mention_newcomer(screen: Screen, message: Intent) -> Reply:
    """Add someone to the cast from a writing box, even a closed chapter's, and name them."""
    session, args = screen.session, {"name": message["name"], "category": message["category"]}
    with up_to_date(screen, message):
        meet = session.game.find("meet")
        entry = str(message.get("entry") or screen.ui.screen.editing or screen.ui.screen.draft)
        session.play(meet, args, session.calendar.chapter, screen.play.who, typed_in=entry)
    return {"name": next(reversed(handles(session.history.state).ids))}
