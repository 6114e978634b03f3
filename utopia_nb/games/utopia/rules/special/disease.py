"""Disease: catching it, suffering it, and ending the outbreak."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from utopia_nb.core.dice.pool import percent
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import match, plural
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line
from utopia_nb.games.utopia.rules.characters.character import Character, Wound
from utopia_nb.games.utopia.rules.characters.money import pay
from utopia_nb.games.utopia.rules.characters.wounds import take_wound, wound_by
from utopia_nb.games.utopia.rules.conflict.datawave import reborn
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.challenges import (
    Challenge,
    challenge_completed,
    open_challenge,
    under_way,
)
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, against_danger
from utopia_nb.games.utopia.rules.rolls.effects import Condition, Disadvantage, has_condition
from utopia_nb.games.utopia.rules.rolls.skill_roll import Attempt, roll_resolved, skill_roll
from utopia_nb.games.utopia.rules.rolls.solvable import solvable_unless
from utopia_nb.games.utopia.rules.special.exposure import LEFT_HOME, around, require_city
from utopia_nb.games.utopia.rules.special.switches import (
    GROUP,
    Running,
    SpecialRule,
    ease,
    running,
    severity_of_rule,
    stopped,
)
from utopia_nb.games.utopia.rules.special.trackers import Badge, showing
from utopia_nb.games.utopia.rules.week.newsfeed import TENSION, News, week_begun
from utopia_nb.games.utopia.rules.week.sphere_phase import (
    Due,
    Tick,
    billing,
    ticked,
    ticking,
    week_closed,
)

Sickness = Literal["Brucellosis", "CV-23", "Arroyo Virus"]

DISEASE = "Disease"
ARROYO = "Arroyo Virus"
WEEKS_TO_LIVE = 3
TREATMENT = 12
SAFE_EXERTION = 15
PHYSICAL = frozenset(
    {"athletics", "dodge", "melee weapons", "ranged weapons", "sneak", "tough", "unarmed combat"}
)


class Illness(Condition):
    """A disease that a character has caught."""

    fatal: int | None = None
    """The week at whose close it kills."""


class Outbreak(Running):
    """A disease in the city."""

    fought: int = 0
    """The latest week in which someone worked against it."""


def _outbreaks(play: UtopiaPlay) -> list[str]:
    return [each.variant for each in running(play, DISEASE)]


Which = Annotated[Line, Input("Disease", _outbreaks)]


def _outbreak(play: UtopiaPlay, disease: str) -> Outbreak:
    names = _outbreaks(play)
    if not names:
        raise PlayError("There is no outbreak. Switch the Disease rules on first.")
    found = running(play, match(disease or names[0], names, "outbreak"))[0]
    return play.state.get(Outbreak, found.id)


def _threats(play: UtopiaPlay) -> list[Running]:
    found = around(play, DISEASE)
    return [
        e for e in found if not play.character.cybernetic and not has_condition(play, e.variant)
    ]


def _terminal(play: UtopiaPlay) -> list[Illness]:
    return [each for each in play.mine(Illness) if each.fatal is not None]


def _infect(play: UtopiaPlay, disease: str) -> None:
    forms = play.content.find(SpecialRule, DISEASE).variants
    text = next(each.text for each in forms if each.name == disease)
    play.create(
        Illness,
        name=disease,
        text=text,
        until="removed",
        effects=[Disadvantage()] * (disease == "Brucellosis"),
        fatal=play.chapter + WEEKS_TO_LIVE if disease == ARROYO else None,
    )
    play.remark(f"{play.character.name} catches {disease}. {text}", "warning")


@ticking.at(1)
def _ask_about_home(play: UtopiaPlay) -> Iterable[Tick]:
    return [LEFT_HOME] if around(play, DISEASE) else []


@billing.at(0)
def _risks(play: UtopiaPlay) -> Iterable[Due]:
    for each in _threats(play):
        dice = severity_of_rule(play, each)
        yield Due(f"Escape {each.variant}: no 1 on {dice}d10", percent(0.9**dice), LEFT_HOME.name)
    for illness in _terminal(play):
        figure = "kills now" if illness.fatal == play.chapter else f"kills in week {illness.fatal}"
        yield Due(illness.name, figure, rule="treat_arroyo")


@showing.at(0)
def _time_left(play: UtopiaPlay) -> Iterable[Badge]:
    for illness in _terminal(play):
        weeks = plural((illness.fatal or 0) - play.chapter + 1, "week")
        yield Badge(f"{weeks} to get treatment", illness.text, bad=True)


@week_closed.join
def _spread(play: UtopiaPlay) -> None:
    for illness in _terminal(play):
        if (illness.fatal or 0) <= play.chapter:
            play.remove(illness)
            play.update(dead=True)
            play.remark(f"{play.character.name} dies of {illness.name}.", "warning")
    if ticked(play, LEFT_HOME.name) and not play.character.dead:
        for each in _threats(play):
            faces = play.roll("infection", [10] * severity_of_rule(play, each))
            play.remark(f"Exposed to {each.variant}: {', '.join(map(str, faces))}", "effect")
            if 1 in faces and not has_condition(play, each.variant):
                _infect(play, each.variant)


@week_begun.join
def _weak_lungs(play: UtopiaPlay) -> None:
    if has_condition(play, "CV-23"):
        take_wound(play, Wound(severity="light"), "CV-23")


@roll_resolved.at(3)
@solvable_unless(lambda duel: has_condition(duel.play, "CV-23"))
def _exertion(attempt: Attempt) -> None:
    bodily = attempt.roll.skill in PHYSICAL and not attempt.check.proxy
    if bodily and has_condition(attempt.play, "CV-23"):
        wound_by(attempt.play, attempt.roll.total - SAFE_EXERTION, "exertion with CV-23")


@reborn.at(0)
def _new_body(play: UtopiaPlay) -> None:
    for illness in play.mine(Illness):
        if illness.name in get_args(Sickness):
            play.remove(illness)


@stopped.at(0)
def _wiped_out(play: UtopiaPlay, ended: Running) -> None:
    for challenge in play.state.all(Challenge):
        if challenge.purpose == ended.id:
            play.remove(challenge)
    if ended.name == DISEASE and not running(play, ended.variant):
        for illness in play.state.all(Illness):
            if illness.name == ended.variant and illness.fatal is None:
                play.remove(illness)
                patient = play.state.get(Character, illness.who or "")
                play.remark(f"{patient.name} recovers from {illness.name}.")


@rule(GROUP, title="Fight the outbreak", offered=_outbreaks)
def fight_outbreak(play: UtopiaPlay, disease: Which = "") -> None:
    """Spend an action against the disease, lowering its severity by 1. Once a week."""
    outbreak = _outbreak(play, disease)
    play.require(
        outbreak.fought != play.chapter, f"{outbreak.variant} has been fought once this week."
    )
    before, story = severity_of_rule(play, outbreak), play.state.find(News, outbreak.story)
    play.require(
        before > 1 or not story or story.slot != TENSION,
        "Only a cure takes the central tension below severity 1.",
    )
    play.change(outbreak, fought=play.chapter)
    play.remark(f"{play.character.name} fights {outbreak.variant}: severity {before - 1}.")
    ease(play, outbreak, before - 1)


@rule(GROUP, title="Work on a cure", offered=_outbreaks)
def research_cure(
    play: UtopiaPlay,
    disease: Which = "",
    *,
    skill: Literal["medicine", "science"] | None = None,
    how: How,
) -> None:
    """Make this week's roll towards a cure. Three successes end the outbreak."""
    outbreak, levels = _outbreak(play, disease), play.character.skills
    begun, best = under_way(play, outbreak.id), play.character.best_at(("medicine", "science"))
    used = skill or (begun.skill if begun else best)
    play.require(levels[used], f"A cure needs training in {skill or 'medicine or science'}.")
    challenge = begun or open_challenge(
        play, f"Cure {outbreak.variant}", skill=used, complexity=3, purpose=outbreak.id
    )
    check = Check("Work on a cure", used, against_danger(play), target=outbreak.id)
    skill_roll(play, check, how.towards(challenge))


@challenge_completed.at(3)
def _cured(play: UtopiaPlay, challenge: Challenge) -> None:
    if outbreak := play.state.find(Running, challenge.purpose):
        ease(play, outbreak, 0)


@rule(GROUP, title="Get treated for Arroyo", tags=["healing"], offered=_terminal)
def treat_arroyo(
    play: UtopiaPlay, *, free: Annotated[bool, Input("I talked a medi into it")] = False
) -> None:
    """Be cured of the Arroyo virus, for 12 resources or as a favor that you have won."""
    if not _terminal(play):
        raise PlayError(f"{play.character.name} does not have the {ARROYO}.")
    require_city(play, "medi")
    pay(play, 0 if free else TREATMENT, "Treatment")
    play.remove(_terminal(play)[0])
    play.remark(f"{play.character.name} is cured of the {ARROYO}.")


@rule(GROUP, title="Catch a disease", tags=["free"], offered=_outbreaks)
def catch_disease(play: UtopiaPlay, disease: Sickness) -> None:
    """Fall ill because the story says so, with or without an outbreak."""
    character = play.character
    if has_condition(play, disease):
        raise PlayError(f"{character.name} already has {disease}.")
    play.require(not character.cybernetic, "A cybernetic body does not catch diseases.")
    _infect(play, disease)
