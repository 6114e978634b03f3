"""With the dial on, nobody arrives without a name, a look and a motive."""

from typing import Any

from utopia_nb.core.names import fold
from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Category, Link, Person
from utopia_nb.core.text.quotes import unquoted
from utopia_nb.story.cast.people import arriving, roll_detail, roll_name
from utopia_nb.story.oracle.draws import draw
from utopia_nb.story.world.casting import castable, neighbours
from utopia_nb.story.world.dial import STREAM, is_alive

FILLED_IN: dict[Category, tuple[str, ...]] = {
    "person": ("pronouns", "look", "want"),
    "organization": ("role", "look", "want"),
    "place": ("look", "want"),
}
UNNAMED = ("a", "an", "another", "some")
"""A foe who is called "a guard" has been described, not named."""

making: GameHook[[Any, Category, dict[str, Any]], Person] = GameHook()
"""A game adds someone to the cast and introduces them. It is given what is known of them, which
may hold a `reputation`."""


@arriving.join
def _fill_in(play: Play, person: Person) -> None:
    """A game's `style` is a look, and one that came with a description needs only a motive."""
    if is_alive(play):
        known = play.state.stored(person.id).fields
        has = {**known, "look": known.get("look") or known.get("style") or person.about}
        lacking = [field for field in FILLED_IN[person.category] if not has.get(field)]
        with play.recorder.rolling_on(STREAM):
            play.change(person, **{f: roll_detail(play, person.category, f) for f in lacking})


def called(play: Play, name: str) -> Person | None:
    """The oldest of the cast who has this name or id."""
    cast, wanted = play.state.stored_of(Person.kind), fold(name)
    found = (p for p in cast if p.fields["id"] == name or fold(p.text("name")) == wanted)
    return next((each.view(Person) for each in found), None)


def newcomer(play: Play, category: Category = "person", **known: Any) -> Person:
    """Add someone to the cast in the game's own way, on the world's dice."""
    with play.recorder.rolling_on(STREAM):
        made = making(play, category, {field: v for field, v in known.items() if v != ""})
    person = made[0] if made else new_member(play, category, known.get("name", ""))
    return play.state.get(Person, person.id)


def new_member(play: Play, category: Category, name: str = "") -> Person:
    """Add someone to the sphere with no line in the story, and none of a game's numbers."""
    with play.recorder.rolling_on(STREAM):
        name = name or roll_name(play, category)
    person = play.create(Person, who=None, category=category, name=name)
    _fill_in(play, person)
    return play.state.get(Person, person.id)


def place_called(play: Play, name: str) -> Person | None:
    """The place with this name. With the dial on, a new one joins the sphere."""
    if not is_alive(play):
        return None
    return called(play, name) or new_member(play, "place", name)


def tie(play: Play, source: Person, label: str, target: Person) -> None:
    """Link two members of the cast, unless they are linked already."""
    if source.id != target.id and target.id not in neighbours(play.state).get(source.id, ()):
        play.create(Link, who=None, source=source.id, target=target.id, label=label)


def new_foe(
    play: Play, *, role: str = "", count: int = 1, place: Person | None = None, **known: Any
) -> Person:
    """A foe with a face. A group is an organization: the one that holds `place`, if any does."""
    near = (
        castable(play, each) for each in neighbours(play.state).get(place.id if place else "", ())
    )
    gang = next((each for each in near if each and _holds(play, each, place)), None)
    with play.recorder.rolling_on(STREAM):
        if count == 1:
            known.setdefault("want", draw(play, "foe motives").text)
            role = role or draw(play, "foe roles").text
        elif gang and "name" not in known:
            return gang
        elif "name" not in known:
            known["name"] = draw(play, "gang names").text
            if (old := called(play, known["name"])) and castable(play, old.id):
                return old
    category: Category = "person" if count == 1 else "organization"
    foe = newcomer(play, category, role=role or "gang", reputation=-1, **known)
    if place and castable(play, place.id):
        tie(play, foe, "guards" if count == 1 else "holds", place)
    if gang and count == 1:
        tie(play, foe, "works for", gang)
    return foe


def _holds(play: Play, group: Person, place: Person | None) -> bool:
    link = play.state.find(Link, neighbours(play.state)[group.id].get(place.id if place else ""))
    return group.category == "organization" and link is not None and link.label == "holds"


def typed_foe(play: Play, text: str, count: int, **known: Any) -> Person:
    """The member of the cast that a player means by a foe's name, who is new if need be."""
    if text and (found := called(play, text)):
        return found
    article, _, _ = unquoted(text).lower().partition(" ")
    if not text or article in UNNAMED:
        return new_foe(play, role=text, count=count, **known)
    return new_foe(play, name=text, role="foe" if count == 1 else "", count=count, **known)
