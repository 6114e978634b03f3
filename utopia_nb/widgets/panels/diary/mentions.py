"""What `@` in a writing box offers, and what choosing a newcomer does."""

import re
from typing import get_args

from utopia_nb.core.state.cast import Category, Handles, Person, handles
from utopia_nb.widgets.intents import up_to_date
from utopia_nb.widgets.parts import Intent, Reply, background_intent, intent
from utopia_nb.widgets.screen import Screen

MOST_MATCHES = 6
MOST_WORDS = 5


@background_intent
def complete(screen: Screen, message: Intent) -> Reply:
    """The members of the cast that fit what follows an `@`, then the newcomers it could name."""
    state, typed = screen.session.history.state, message["typed"]
    known, wanted = handles(state), re.compile(rf"(?<![^\W_]){re.escape(typed)}", re.IGNORECASE)
    found = (handle for handle in reversed(known.ids) if wanted.search(handle))
    best = sorted(found, key=lambda handle: (handle != typed, not wanted.match(handle)))
    options: list[dict[str, str]] = []
    for handle in best[:MOST_MATCHES]:
        person = state.find(Person, known.ids[handle])
        hint = person.role or person.category if person else "character"
        options.append({"name": handle, "label": handle, "hint": hint})
    if screen.play.who and _could_be_new(typed, known):
        name = typed.strip()
        options += [
            {"name": name, "label": name or "Roll a name", "hint": f"new {new}", "category": new}
            for new in get_args(Category)
        ]
    return {"options": options}


def _could_be_new(typed: str, known: Handles) -> bool:
    """Whether it still reads as a name, and not as the sentence that has gone on after one."""
    words = typed.split()
    if len(words) > MOST_WORDS or re.search(r"^\s|[,;:!?()*“”\"]", typed):
        return False
    if len(words) > 1 and words[-1].islower():
        return False
    after_a_name = (typed[end:] for end in range(len(typed)) if typed[:end] in known.ids)
    return not any(re.match(r"\W+($|[a-z])", rest) for rest in after_a_name)


@intent
def mention_newcomer(screen: Screen, message: Intent) -> Reply:
    """Add someone to the cast from a writing box, even a closed chapter's, and name them."""
    session, args = screen.session, {"name": message["name"], "category": message["category"]}
    with up_to_date(screen, message):
        meet = session.game.find("meet")
        entry = str(message.get("entry") or screen.ui.screen.editing or screen.ui.screen.draft)
        session.play(meet, args, session.calendar.chapter, screen.play.who, typed_in=entry)
    return {"name": next(reversed(handles(session.history.state).ids))}
