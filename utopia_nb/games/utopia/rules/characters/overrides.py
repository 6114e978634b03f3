"""Setting anything on the sheet by hand. The journal notes it."""

from collections import Counter
from typing import Annotated, Any

from pydantic import Field

from utopia_nb.core.names import fold
from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.rules.rule import Arguments, Names
from utopia_nb.core.state.records import Count, Line, Name, Text
from utopia_nb.games.utopia.rules.characters.character import Danger, Lifestyle, Severity, Wound
from utopia_nb.games.utopia.rules.characters.creation import check_name_is_free
from utopia_nb.games.utopia.rules.characters.entries import Origin, Specialization
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.effects import Condition
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS, SkillName

_DESCRIPTION = ("name", "pronouns", "look", "traits")


class Values(Arguments):
    """New values for the sheet."""

    name: Name | None = None
    pronouns: Line | None = None
    look: Text | None = None
    traits: Names | None = None
    origin: Name | None = None
    specializations: Annotated[Names, Field(min_length=1, max_length=50)] | None = None
    knowledge: Names | None = None
    skills: dict[SkillName, Annotated[int, Field(ge=0, le=20)]] | None = None
    skill_points: Count | None = None
    resources: Count | None = None
    bravado: Count | None = None
    danger: Danger | None = None
    extra_danger: Danger | None = None
    contacts: Count | None = None
    preprogrammed: SkillName | None = None
    psychic_pool: Count | None = None
    lifestyle: Lifestyle | None = None
    starving: bool | None = None
    dead: bool | None = None
    wounds: tuple[Severity | Wound, ...] | None = None


def _shown(value: Any) -> str:
    if isinstance(value, Wound):
        return f"{value.severity} {'radiation' if value.radiation else value.track}"
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value) or "none"


@rule(timing="any", tags=["edit"])
def override(play: UtopiaPlay, reason: Line = "", *, values: Values) -> None:
    """Set values on the sheet, with no knock-on effects.

    `skills` sets only the levels that it names. `wounds` replaces both tracks: give a severity
    for a body wound, or `{"severity": "light", "track": "ego"}`. An `origin` brings its class
    and ability, and `specializations` their abilities; skills, knowledge and gear stay as they are.
    """
    before = play.character
    given = values.given()
    fields = dict(given)
    if values.skills is not None:
        fields["skills"] = +Counter({**before.skills, **values.skills})
    if values.wounds is not None:
        fields["wounds"] = [w if isinstance(w, Wound) else Wound(severity=w) for w in values.wounds]
    if values.knowledge is not None:
        fields["knowledge"] = list(
            {fold(topic): topic for topic in values.knowledge if topic.strip()}.values()
        )
    if values.origin or values.specializations:
        fields |= _background(play, values)
    if values.name:
        check_name_is_free(play, values.name, before.id)
    if values.lifestyle:
        fields["preferred_lifestyle"] = values.lifestyle
    after = play.update(**fields)

    levels = given.pop("skills", {})
    changes = [(skill, before.skills[skill], after.skills[skill]) for skill in levels]
    changes += [(f, getattr(before, f), getattr(after, f)) for f in given if f not in _DESCRIPTION]
    lines = {c: line for c in changes if c[1] != c[2] and (line := _change(*c))}
    text = f"Override{f' ({reason})' if reason else ''}: {'; '.join(lines.values())}"
    if len(lines) == 1 and not reason:
        [(field, old, new)] = lines
        if isinstance(new, tuple):
            correct(play, text, field, _beyond(old, new), _beyond(new, old), partial=True)
        else:
            correct(play, text, field, _shown(old), _shown(new))
    elif lines:
        play.remark(text, "override")


def _background(play: UtopiaPlay, values: Values) -> dict[str, Any]:
    """The fields that follow from an origin and specializations."""
    character, content = play.character, play.content
    fields: dict[str, Any] = {}
    old: list[Origin | Specialization | None] = []
    new: list[Origin | Specialization] = []
    if values.origin:
        origin = content.find(Origin, values.origin)
        old, new = [content.get(Origin, character.origin)], [origin]
        fields = {"origin": origin.name, "social_class": origin.social_class}
    if values.specializations:
        trades = [content.find(Specialization, name) for name in values.specializations]
        old += [content.get(Specialization, name) for name in character.specializations]
        new += trades
        fields["specializations"] = list(dict.fromkeys(trade.name for trade in trades))
    lost = {each.ability for each in old if each}
    abilities = [*(a for a in character.abilities if a not in lost), *(e.ability for e in new)]
    if "Preprogrammed" in abilities and not (values.preprogrammed or character.preprogrammed):
        fields["preprogrammed"] = character.best_at(SKILLS)
    return fields | {"abilities": list(dict.fromkeys(filter(None, abilities)))}


def _change(field: str, old: Any, new: Any) -> str:
    name = field.replace("_", " ")
    if not isinstance(new, tuple):
        return f"{name} {_shown(old)} → {_shown(new)}"
    signs = ", ".join(filter(None, [_beyond(new, old, "+"), _beyond(old, new, "−")]))
    return signs and f"{name} {signs}"


def _beyond(these: tuple[Any, ...], those: tuple[Any, ...], sign: str = "") -> str:
    """What one list has that another lacks."""
    extra = (Counter(these) - Counter(those)).elements()
    return ", ".join(f"{sign}{_shown(each)}" for each in extra)


@rule(timing="any")
def end_condition(play: UtopiaPlay, condition: Name) -> None:
    """End a condition early."""
    ended = play.named(Condition, condition, play.mine(Condition))
    play.remove(ended)
    play.remark(f"{ended.name} ends.", "override")
