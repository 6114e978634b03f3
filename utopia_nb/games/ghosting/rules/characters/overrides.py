"""Setting anything on the sheet by hand, with a line in the journal."""

from typing import Any

from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.rules.rule import Arguments, Names
from utopia_nb.core.state.records import Count, Line, Name, Text
from utopia_nb.games.ghosting.rules.characters.figures import Box, Orientation, Scale, Track
from utopia_nb.games.ghosting.rules.characters.stunts import Stunt
from utopia_nb.games.ghosting.rules.conflict.initiative import carry_on, current
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.skills import Rating, SkillName, rated

_UNNOTED = ("name", "pronouns", "look", "high_concept", "trouble", "aspects")


class Values(Arguments):
    """New values for the sheet."""

    name: Name | None = None
    pronouns: Line | None = None
    look: Text | None = None
    orientation: Orientation | None = None
    high_concept: Line | None = None
    trouble: Line | None = None
    aspects: Names | None = None
    cyberbody: bool | None = None
    skills: dict[SkillName, Rating] | None = None
    stunts: Names | None = None
    stress: dict[Track, frozenset[Box]] | None = None
    scale: Scale | None = None
    refresh: Count | None = None
    fate_points: Count | None = None
    skill_points: Count | None = None
    out: bool | None = None


def _words(value: Any) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(str, value)) or "none"
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


@rule(timing="any", tags=["edit"])
def override(play: GhostingPlay, reason: Line = "", *, values: Values) -> None:
    """Set anything on the sheet directly.

    `skills` and `stress` change only what they name: `stress={"physical": [2]}` marks that box.
    """
    old = play.character
    fields = values.given()
    ranks, marks = fields.pop("skills", {}), fields.pop("stress", {})
    if values.stunts:
        fields["stunts"] = [play.content.find(Stunt, name).name for name in values.stunts]
    new = play.update(
        skills=rated(old.skills | ranks),
        stress=old.stress | {track: sorted(boxes) for track, boxes in marks.items()},
        **fields,
    )
    pairs: dict[str, tuple[Any, Any]] = {s: (old.rating(s), new.rating(s)) for s in ranks}
    pairs |= {f"{t} stress": (old.stress.get(t, ()), new.stress[t]) for t in marks}
    pairs |= {f: (getattr(old, f), getattr(new, f)) for f in fields if f not in _UNNOTED}
    changes = [(f, _words(a), _words(b)) for f, (a, b) in pairs.items() if a != b]
    told = "; ".join(f"{field.replace('_', ' ')} {was} → {now}" for field, was, now in changes)
    if len(changes) == 1 and not reason:
        correct(play, f"Override: {told}", *changes[0])
    elif changes:
        play.remark(f"Override{f' ({reason})' if reason else ''}: {told}", "override")
    if new.out != old.out and current(play):
        carry_on(play)
