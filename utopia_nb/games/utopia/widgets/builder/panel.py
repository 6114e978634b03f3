"""The character builder."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Any, get_args

from utopia_nb.games.utopia.rules.characters.character import LIFESTYLES, Discipline
from utopia_nb.games.utopia.rules.characters.creation import (
    BIRTHRIGHTS,
    answer_picks,
    knowledge_slots,
    pregen_choices,
    scavengeable,
    slots,
)
from utopia_nb.games.utopia.rules.characters.entries import (
    Ability,
    Origin,
    Pick,
    Pregen,
    Specialization,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.skills import HIGHEST_LEVEL, SKILLS
from utopia_nb.games.utopia.rules.world.boundaries import suggestions
from utopia_nb.games.utopia.widgets.world.panel import setup
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import Form, arguments
from utopia_nb.widgets.panels.builder.sheets import (
    WORDS,
    Sheet,
    Words,
    current_sheet,
    offered_words,
    sheet_controls,
    way_back,
)
from utopia_nb.widgets.panels.living_world.dial import builder_dial
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

WORDS["utopia"] = Words(
    ("name", "pronouns", "look", "long_goal", "short_goal"), ("traits",), others=("knowledge",)
)


class KnowledgeState(PanelState, name="knowledge", shared=True):
    """The knowledge that the player typed in the builder, by question."""

    typed: dict[str, str] = {}


def _as_typed(picks: Sequence[Pick], given: Sequence[str], held: Sequence[str] = ()) -> list[str]:
    """The answers that still fit, untouched as one may be half typed. The rules fill the rest."""
    pairs = zip(picks, given, strict=False)
    kept = {n: each for n, (pick, each) in enumerate(pairs) if pick.open or each in pick.options}
    answers = answer_picks(picks, [kept.get(n, "") for n in range(len(picks))], held)
    return [kept.get(n, answer) for n, answer in enumerate(answers)]


def _knowledge(
    screen: Screen[UtopiaPlay], sheet: Sheet, picks: Sequence[Pick], pairing: str
) -> list[str]:
    """The answers to these picks. One that was typed returns whenever its question does."""
    typed = screen.ui.of(KnowledgeState).typed
    asked = [f"{pick.ask}/{picks[:n].count(pick)}" for n, pick in enumerate(picks)]
    given = [*sheet.get("knowledge", ()), *[""] * len(picks)][: len(picks)]
    if sheet.get("_pairing") != pairing:  # They are a ready-made character's, or another origin's.
        given = [""] * len(picks) if "_pairing" in sheet else given
        return [typed.get(ask) or answer for ask, answer in zip(asked, given, strict=True)]
    for pick, ask, answer in zip(picks, asked, given, strict=True):
        own = answer not in (*pick.options, *offered_words(sheet).get("knowledge", ()))
        typed[ask] = answer if pick.open and own else ""
    return given


def _surprise(play: UtopiaPlay) -> dict[str, Any]:
    """A random legal character. As a suggestion, it takes none of the campaign's dice."""

    def rolled(table: str, count: int = 1) -> list[str]:
        return random.sample(suggestions(play, table), count)

    content = play.content
    origin = random.choice(content.all(Origin))
    trade = random.choice([s for s in content.all(Specialization) if s.name not in origin.bars])
    picks = [random.choice(pick.options) for pick in slots(trade.skill_picks)]
    points = [origin.requires_skill] if origin.requires_skill else []
    while len(points) < BIRTHRIGHTS[origin.social_class].points:
        levels = Counter([*trade.skills, *picks, *points])
        points.append(
            random.choice([s for s in (*SKILLS, *levels, *levels) if levels[s] < HIGHEST_LEVEL])
        )
    return {
        "name": " ".join(rolled("given names") + rolled("family names")),
        "pronouns": rolled("pronouns")[0],
        "traits": rolled("traits", 2),
        "origin": origin.name,
        "specialization": trade.name,
        "skill_picks": picks,
        "points": points,
        "long_goal": rolled("long goals")[0],
        "short_goal": rolled("short goals")[0],
        "gear": random.choice(["Knife", "Pistol", "Light Armor", "Grapple", "Breather"]),
    }


@part("builder")
def builder(screen: Screen[UtopiaPlay]) -> str:
    """Every choice on one page, checked as it is made."""
    play, values = screen.play, current_sheet(screen)
    content = play.content
    origin = content.get(Origin, values.get("origin", "")) or content.find(Origin, "Petty Thief")
    trade = content.get(Specialization, values.get("specialization", "")) or content.find(
        Specialization, "Runner"
    )
    birthright, pairing = BIRTHRIGHTS[origin.social_class], f"{origin.name}/{trade.name}"
    granted = list(dict.fromkeys((*origin.knowledge, *trade.knowledge)))
    knowledge_picks, skill_picks = knowledge_slots(origin, trade), slots(trade.skill_picks)
    values["knowledge"] = _knowledge(screen, values, knowledge_picks, pairing)
    values |= {
        "origin": origin.name,
        "specialization": trade.name,
        "knowledge": _as_typed(knowledge_picks, values["knowledge"], granted),
        "skill_picks": _as_typed(skill_picks, values.get("skill_picks", ())),
        "points": [*values.get("points", ()), *[""] * birthright.points][: birthright.points],
        "traits": [*values.get("traits", ()), "", ""][:2],
        "gear": values.get("gear", "") if origin.social_class == "murkblood" else "",
    }
    form = Form("builder", screen.session.game.find("create_character"), values)
    form.preview(screen, {"name": "…"} | arguments(form.rule, values))
    trained = [*trade.skills, *values["skill_picks"], *values["points"]]
    return render(
        "utopia/widgets/builder/builder.html",
        form=form,
        controls=sheet_controls(screen, values),
        way_back=way_back(screen),
        dial=builder_dial(screen),
        values=values,
        pairing=pairing,
        picked=offered_words(values).get("name"),
        origin=origin,
        trade=trade,
        birthright=birthright,
        granted=granted,
        knowledge_picks=zip(knowledge_picks, values["knowledge"], strict=True),
        skill_picks=zip(skill_picks, values["skill_picks"], strict=True),
        levels=Counter(filter(None, trained)).most_common(),
        abilities=[
            content.find(Ability, name)
            for name in dict.fromkeys((origin.ability, trade.ability))
            if name
        ],
        origins={
            social_class: names
            for social_class in sorted(BIRTHRIGHTS)
            if (names := [o.name for o in content.all(Origin) if o.social_class == social_class])
        },
        lifestyles=LIFESTYLES,
        skills=SKILLS,
        disciplines=get_args(Discipline),
        trades=content.names(Specialization),
        traits=suggestions(play, "traits"),
        gear=scavengeable(content),
        pregens=[(p, {"name": p.name, **pregen_choices(p)}) for p in content.all(Pregen)],
        surprise=_surprise(play),
        setup="" if screen.characters else setup(screen),
    )
