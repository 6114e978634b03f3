"""The rule by which the people of a vault join the cast."""

from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Category, Person
from utopia_nb.core.state.records import Key, Line, Name


@common_rule(timing="aside", tags=["setup", "shared"])
def bring_in_person(
    play: Play,
    person: Key,
    name: Name,
    *,
    category: Category = "person",
    role: Line = "",
    pronouns: Line = "",
    want: Line = "",
    traits: tuple[Line, ...] = (),
) -> None:
    """Add someone under a given id. Nothing is rolled, and the story gets no line."""
    details = {"role": role, "pronouns": pronouns, "want": want, "traits": traits}
    play.create(Person, id=person, who=None, name=name, category=category, **details)
