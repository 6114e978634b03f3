"""Quick NPCs, locations and corporations."""

from typing import Annotated, Any, Literal

from utopia_nb.core.content.entries import ContentEntry
from utopia_nb.core.rules.choosing_cast import someone
from utopia_nb.core.rules.rule import Input, Names
from utopia_nb.core.state.cast import Category, Reputation
from utopia_nb.core.state.records import Line, Name, Protagonist
from utopia_nb.games.ghosting.rules.characters.figures import Npc, Scale
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.skills import Rating, SkillName, rated
from utopia_nb.story.cast.people import introduce, roll_name
from utopia_nb.story.oracle.draws import draw

PEAK_RANKS = (3, 2, 1)
FACETS: dict[Category, tuple[str, ...]] = {
    "place": ("inequity", "location ages", "factions", "location issues", "cyberspace"),
    "organization": ("corporate parents", "corporate assets", "corporate antagonists"),
}
"""The table behind each aspect."""


class Template(ContentEntry):
    """A kind of NPC: three peak skills, best first, and the tech that they carry."""

    section = "templates"
    noun = "NPC template"

    skills: tuple[SkillName, SkillName, SkillName]
    tech: str


def _templates(play: GhostingPlay) -> list[str]:
    return play.content.names(Template)


def _from_template(play: GhostingPlay, name: str) -> dict[str, Any]:
    chosen = play.content.find(Template, name or play.pick("template", _templates(play)))
    skills = dict(zip(chosen.skills, PEAK_RANKS, strict=True))
    return {"role": chosen.name, "skills": skills, "tech": chosen.tech, "gear": None}


def create_npc(play: GhostingPlay, category: Category, template: str = "", **known: Any) -> Npc:
    """Add someone or somewhere to the cast, rolling whatever is not known."""
    if category == "person":
        fields = _from_template(play, template)
        tables = {"name": "street names", "style": "styles", "want": "drives"}
        fields |= {f: draw(play, table).text for f, table in tables.items() if f not in known}
        if fields.get("name") in [hero.name for hero in play.state.all(Protagonist)]:
            fields["name"] = draw(play, tables["name"]).text  # Surprise me uses that table too.
    else:
        purposes = "location purposes" if category == "place" else "corporate businesses"
        fields = {"name": known.get("name") or roll_name(play, category)}
        fields["role"] = draw(play, purposes).text
        if "role" not in known:  # A gang has no parent company.
            fields["traits"] = [draw(play, table).text for table in FACETS[category]]
    if category == "organization":
        fields["skills"] = {"Resources": 2 + play.sum("corporation", 1, 4, by_hand=False)}
    npc = play.create(Npc, who=None, category=category, **fields | known)
    introduce(play, npc)
    return npc


@rule("Aspects", title="New NPC, location or corporation", timing="aside", tags=["shared"])
def meet(
    play: GhostingPlay,
    name: Annotated[Line, Input("Name", hint="Blank rolls one")] = "",
    *,
    category: Annotated[Category, Input("Kind")] = "person",
    template: Annotated[Line, Input("Template", _templates, hint="Roll one")] = "",
    style: Annotated[Line, Input("Style", more=True)] = "",
    drive: Annotated[Line, Input("Drive", more=True)] = "",
    ally: Annotated[bool, Input("On my side", more=True)] = False,
) -> None:
    """Add someone or somewhere to the sphere. Whatever you leave out is rolled.

    A person gets a template, style and drive; a place its six facets; an organization its
    business, Resources and three aspects. An `ally` can help with rolls and join conflicts.
    """
    known: dict[str, Any] = {"name": name}
    if category == "person":
        known |= {"style": style, "want": drive}
    if ally:
        known["reputations"] = {play.character.id: 1}
    create_npc(play, category, template, **{field: v for field, v in known.items() if v})


@rule(timing="aside", tags=["edit"])
def edit_npc(
    play: GhostingPlay,
    person: Name,
    *,
    template: Name | None = None,
    skills: dict[SkillName, Rating] | None = None,
    style: Line | None = None,
    tech: Line | None = None,
    traits: Names | None = None,
    scale: Scale | None = None,
    reputation: Reputation | None = None,
    reroll: Literal["style", "drive"] | None = None,
) -> None:
    """Change an NPC's numbers or aspects. Above `reputation` 0 they are an ally."""
    npc = someone(play, Npc, person)
    given = {"style": style, "tech": tech, "traits": traits, "scale": scale}
    fields: dict[str, Any] = _from_template(play, template) if template else {"skills": npc.skills}
    fields |= {field: value for field, value in given.items() if value is not None}
    fields["skills"] = rated(fields["skills"] | (skills or {}))
    if reputation is not None:
        fields["reputations"] = npc.reputations | {play.character.id: reputation}
    if reroll:
        fields["want" if reroll == "drive" else reroll] = draw(play, f"{reroll}s").text
    play.change(npc, **fields)
