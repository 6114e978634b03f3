"""Naming, describing, merging and removing members of the cast, in any game."""

import json
import re
from typing import Any, Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.choosing_cast import P, someone
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Category, Link, Person
from utopia_nb.core.state.records import Alias, Line, Name, Note, Secret, Sentence, alias_id
from utopia_nb.core.text.quotes import MARK
from utopia_nb.story.oracle.draws import draw

Described = Literal["name", "role", "pronouns", "look", "want", "secret"]
TABLES: dict[Category, dict[str, str]] = {
    "person": {
        "role": "roles",
        "pronouns": "pronouns",
        "look": "looks",
        "want": "wants",
        "secret": "secrets",
    },
    "organization": {
        "role": "organization trades",
        "look": "organization looks",
        "want": "power wants",
    },
    "place": {"role": "location details", "look": "place looks", "want": "place motives"},
}
"""The table behind each detail, other than the name, that can be rolled."""

_WHOSE = re.compile(rf"(?:{MARK.pattern}|.)*?(?=Met |New place: )")
"""In a group, the line begins with who met them."""

arriving: GameHook[[Any, Person], None] = GameHook()
"""Before a newcomer is introduced, for details that they lack."""
merging: GameHook[[Any, Person, Person], None] = GameHook()
"""Before a duplicate gives way to the one who is kept, for numbers that must be added up."""
removing: GameHook[[Any, Person], None] = GameHook()
"""Before someone is taken out of the sphere."""


class Met(Note):
    """The line that brought someone into the story. It follows their name and role."""

    kind = "met"
    manner: Sentence = ""
    """How the line ends, such as " (wary, −1)"."""


def roll_name(play: Play, category: Category) -> str:
    """A name for a person, an organization or a place."""
    if category == "person":
        return f"{draw(play, 'given names').text} {draw(play, 'family names').text}"
    return draw(play, "place names" if category == "place" else "firm names").text


def roll_detail(play: Play, category: Category, field: str) -> str:
    """A name, or a row from the table behind another detail."""
    if field == "name":
        return roll_name(play, category)
    if field not in TABLES[category]:
        raise PlayError(f"No table has a {field} for this {category}. Type one instead.")
    return draw(play, TABLES[category][field]).text


def _met(person: Person, manner: str) -> str:
    if person.category == "place":
        return f"New place: {person.name}{manner}."
    before_role = ", " if person.category == "person" else ": "
    return f"Met {before_role.join(filter(None, [person.name, person.role]))}{manner}."


def introduce(play: Play, person: Person, manner: str = "") -> None:
    """Note a newcomer in the story, with how they seem."""
    arriving(play, person)
    person = play.state.get(Person, person.id)
    manner = manner and f" ({manner})"
    play.note(Met, id=f"{person.id}-met", text=_met(person, manner), manner=manner)


def correct_introduction(play: Play, person: Person, manner: str) -> bool:
    """Change how someone seems, if meeting them is the story's last line. False if it is not."""
    met = play.state.find(Met, f"{person.id}-met")
    last = [note.fields["id"] for note in play.state.notes(play.chapter)[-1:]]
    if not met or last != [met.id] or met.who != play.who or not (whose := _WHOSE.match(met.text)):
        return False
    play.change(met, text=whose[0] + _met(person, f" ({manner})"), manner=f" ({manner})")
    return True


def amend(play: Play, person: P, **fields: Any) -> P:
    """Change someone's details. The line that introduced them gains or loses their role."""
    after, met = play.change(person, **fields), play.state.find(Met, f"{person.id}-met")
    differs = (after.name, after.role) != (person.name, person.role)
    if met and differs and (whose := _WHOSE.match(met.text)):
        play.change(met, text=whose[0] + _met(after, met.manner))
    return after


@common_rule(timing="aside", tags=["shared", "edit"])
def describe(
    play: Play,
    person: Name,
    *,
    name: Name | None = None,
    role: Line | None = None,
    pronouns: Line | None = None,
    look: Line | None = None,
    want: Line | None = None,
    secret: Secret | None = None,
    dead: bool | None = None,
    reroll: Described | None = None,
) -> None:
    """Rename someone, which changes every mention, or set or roll one of their details.

    The kit never casts someone who is `dead`.
    """
    before = someone(play, Person, person)
    if dead is not None:
        before = play.change(before, dead=dead)
    given = {"name": name, "role": role, "pronouns": pronouns, "want": want, "secret": secret}
    given["look"] = look
    if reroll:
        given[reroll] = roll_detail(play, before.category, reroll)
    amend(play, before, **{field: value for field, value in given.items() if value is not None})


@common_rule(timing="any", tags=["shared", "edit"])
def merge(play: Play, duplicate: Name, *, into: Name) -> None:
    """Fold a duplicate into someone else, who takes over their mentions, notes and links.

    The one who is kept keeps their own details, and takes the duplicate's where they have none.
    """
    gone, kept = someone(play, Person, duplicate), someone(play, Person, into)
    if gone.id == kept.id:
        raise PlayError("A merge needs two different members of the cast.")
    merging(play, gone, kept)
    fields = ("role", "pronouns", "traits", "look", "want", "secret", "about")
    details = {field: getattr(kept, field) or getattr(gone, field) for field in fields}
    play.change(kept, reputations=gone.reputations | kept.reputations, **details)
    ties = {(link.source, link.target, link.label) for link in play.state.all(Link)}
    for link in _links_of(play, gone):
        source, target = (kept.id if end == gone.id else end for end in (link.source, link.target))
        if source == target or (source, target, link.label) in ties:
            play.remove(link)
        else:
            play.change(link, source=source, target=target)
    play.create(Alias, id=alias_id(gone.id), who=None, duplicate=gone.id, kept=kept.id)
    play.remove(gone)
    _hand_over(play, gone, kept)
    play.reword(gone.name, kept.name)
    play.remark(f"A duplicate is merged into {kept.name}", "effect")


@common_rule(timing="any", tags=["shared", "edit"])
def remove_npc(play: Play, person: Name) -> None:
    """Take someone out of the sphere, with their links. The story keeps their name."""
    gone = someone(play, Person, person)
    removing(play, gone)
    for link in _links_of(play, gone):
        play.remove(link)
    play.remove(gone)


def _hand_over(play: Play, gone: Person, kept: Person) -> None:
    """Whatever names the duplicate names the other instead, unless it has both, as a fight can."""
    old, new = json.dumps(gone.id), json.dumps(kept.id)
    for stored in [each for each in play.state.things() if each.kind not in (gone.kind, Link.kind)]:
        text = json.dumps(stored.fields)
        if old in text and new not in text:
            after = json.loads(text.replace(old, new))
            fields = {name: value for name, value in after.items() if value != stored.fields[name]}
            who = after["who"] or play.who
            play.recorder.fact({"fact": "changed", "id": after["id"], "who": who, "fields": fields})


def _links_of(play: Play, person: Person) -> list[Link]:
    return [link for link in play.state.all(Link) if person.id in (link.source, link.target)]
