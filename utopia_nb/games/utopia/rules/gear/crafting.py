"""Engineer and Experiment: building things, and work on anything else."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Annotated, Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line, Name, Named
from utopia_nb.games.utopia.game import GAME
from utopia_nb.games.utopia.rules.gear.buying import (
    Order,
    check_materials,
    destination,
    use_materials,
)
from utopia_nb.games.utopia.rules.gear.fitting import give, unmet
from utopia_nb.games.utopia.rules.gear.installing import GRAFTS
from utopia_nb.games.utopia.rules.gear.inventory import announce
from utopia_nb.games.utopia.rules.gear.items import Item, ItemEntry, entry_of, working
from utopia_nb.games.utopia.rules.gear.market import Deal, check_deal, look_ahead, strike
from utopia_nb.games.utopia.rules.gear.workshop import (
    TOOLKITS,
    action_for,
    bench_check,
    crafting_difficulty,
)
from utopia_nb.games.utopia.rules.people.npcs import Someone, npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.challenges import (
    Challenge,
    challenge_abandoned,
    challenge_completed,
    open_challenge,
    under_way,
)
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, against_danger
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll

CRAFTING = "craft "
"""With an item's name, the purpose of the challenge to build it."""


class Materials(Named):
    """What has been paid for towards a job. It is kept until the job succeeds."""

    kind = "materials"


def materials_for(play: UtopiaPlay, job: str) -> Materials | None:
    """The materials in hand for a job."""
    return next((each for each in play.mine(Materials) if each.name == job), None)


def use_up(play: UtopiaPlay, job: str) -> None:
    """Be done with a job's materials."""
    if materials := materials_for(play, job):
        play.remove(materials)


def uncraftable(entry: ItemEntry) -> str:
    """Why something cannot be crafted, if it cannot."""
    if entry.category == "program":
        return "A program is written, not built: use write_program."
    if entry.made_by:
        return f"{entry.name} has an action of its own: use {entry.made_by}."
    return f"{entry.name} can only be bought." * (entry.category == "datawave")


def crafting_skills(entry: ItemEntry) -> tuple[str, ...]:
    """The skills that can build something."""
    if entry.category.startswith("explosive"):
        return ("engineering", "science")
    return tuple(entry.craft_skills) or ("engineering",)


def _best_skill(play: UtopiaPlay, skills: tuple[str, ...]) -> str:
    def fitness(skill: str) -> tuple[bool, int]:
        level = play.character.skills[skill]
        return bool(level and working(play, TOOLKITS[action_for(skill)])), level

    return max(skills, key=fitness)


def _crafting_check(play: UtopiaPlay, entry: ItemEntry, skill: str | None, host: str) -> Check:
    allowed, character = crafting_skills(entry), play.character
    skill = skill or _best_skill(play, allowed)
    play.require(skill in allowed, f"{entry.name} is made with {' or '.join(allowed)}.")
    # An explosive's upgrade is as hard as the explosive.
    base = play.state.find(Item, host) if entry.category == "explosive upgrade" else None
    against = crafting_difficulty(entry_of(play, base) if base else entry)
    check = bench_check(play, skill, against, f"craft {entry.name}")
    for needed, level in entry.craft_skills.items():
        if (needed, level) != (skill, 1):
            play.require(character.skills[needed] >= level, f"{entry.name} needs {needed} {level}.")
    if topics := entry.craft_knowledge:
        known = not set(map(fold, topics)).isdisjoint(map(fold, character.knowledge))
        play.require(known, f"{entry.name} needs knowledge of {topics[0]}.")
    return check


def _materials_deal(play: UtopiaPlay, entry: ItemEntry, *, barter: bool, merchant: str) -> Deal:
    cost, rarity = ceil(entry.cost / 2), entry.search_dice
    return Deal(f"materials for {entry.name}", cost, rarity, npc(play, merchant), barter)


@dataclass(frozen=True)
class _Job:
    entry: ItemEntry
    host: str
    check: Check
    deal: Deal | None
    """For the materials, unless they are in hand."""
    harmless: bool


def _plan(play: UtopiaPlay, entry: ItemEntry, skill: str | None, order: Order, deal: Deal) -> _Job:
    play.require(not uncraftable(entry), uncraftable(entry))
    if not entry.fits:
        play.require(not unmet(play, entry), unmet(play, entry))
    if order.packs > 1:
        raise PlayError("Crafting makes one pack at a time.")
    if entry.category in GRAFTS:  # It waits for its operation.
        order = order.model_copy(update={"loose": True})
    host = destination(play, entry, order)
    check = _crafting_check(play, entry, skill, host)
    harmless = order.harmless and entry.category == "explosive upgrade"
    if materials_for(play, entry.name):
        return _Job(entry, host, check, None, harmless)
    check_materials(play, entry)
    check_deal(play, deal)
    return _Job(entry, host, check, deal, harmless)


def _build(play: UtopiaPlay, job: _Job, how: How) -> None:
    entry, check = job.entry, job.check
    if job.deal:
        if not strike(play, job.deal):
            return
        use_materials(play, entry)
        play.create(Materials, name=entry.name)
    if entry.complexity:
        skill_roll(play, check, how.towards(_project(play, entry, check.skill)))
    elif skill_roll(play, check, how).success:
        _finish(play, entry.name, job.host)
        if job.harmless and (explosive := play.state.find(Item, job.host)):
            play.change(explosive, harmless=True)
    else:
        play.remark("The materials will keep for another try next week", "effect")


def _project(play: UtopiaPlay, entry: ItemEntry, skill: str) -> Challenge:
    purpose = CRAFTING + entry.name
    name, complexity = f"Build {entry.name}", entry.complexity or 1
    return under_way(play, purpose) or open_challenge(
        play, name, skill=skill, complexity=complexity, purpose=purpose, rule="craft"
    )


def _finish(play: UtopiaPlay, name: str, host: str) -> None:
    use_up(play, name)
    announce(play, "makes", give(play, name, host=host))


@challenge_completed.at(1)
def _project_done(play: UtopiaPlay, challenge: Challenge) -> None:
    if challenge.purpose.startswith(CRAFTING):
        _finish(play, challenge.purpose.removeprefix(CRAFTING), "")


@challenge_abandoned.join
def _project_scrapped(play: UtopiaPlay, challenge: Challenge) -> None:
    if challenge.purpose.startswith(CRAFTING):
        use_up(play, challenge.purpose.removeprefix(CRAFTING))


@rule()
def craft(
    play: UtopiaPlay,
    item: Name,
    *,
    skill: Literal["engineering", "science"] | None = None,
    barter: Annotated[bool, Input("Barter for the materials")] = False,
    merchant: Someone = "",
    order: Order,
    how: How,
) -> None:
    """Search for materials, pay half the price, and Engineer or Experiment to build an item.

    The same roll installs a part. After a failure the materials keep for next week. Some tech is
    a skill challenge: craft it again each week until it is done.
    """
    entry = play.content.find(ItemEntry, item)
    deal = _materials_deal(play, entry, barter=barter, merchant=merchant)
    job = _plan(play, entry, skill, order, deal)
    look_ahead(play, job.deal, how, [job.check])
    _build(play, job, how)


def _work(play: UtopiaPlay, task: str, skill: str, how: How) -> None:
    if entry := play.content.get(ItemEntry, task):
        if entry.complexity:
            raise PlayError(
                f"{entry.name} takes weeks to build. Craft it in the shop, or with craft."
            )
        deal = _materials_deal(play, entry, barter=False, merchant="")
        _build(play, _plan(play, entry, skill, Order(), deal), how)
    else:
        check = bench_check(play, skill, against_danger(play), task)
        check.tags.add("obstacle")
        skill_roll(play, check, how)


@rule("Skill actions")
def engineer(
    play: UtopiaPlay,
    task: Annotated[Line, Input("To do what", hint="stop the conveyor")] = "",
    *,
    how: How,
) -> None:
    """Work a mechanism, with engineering and a toolkit. Name a catalogue item to craft it."""
    _work(play, task, "engineering", how)


GAME.rules["construct"] = replace(GAME.rules["engineer"], name="construct", group="")


@rule("Skill actions")
def experiment(
    play: UtopiaPlay,
    task: Annotated[Line, Input("To do what", hint="culture the samples")] = "",
    *,
    skill: Literal["science", "medicine"] | None = None,
    how: How,
) -> None:
    """Run an experiment, with science or medicine and a toolkit. Name a chem to craft it."""
    skills = ("science",) if play.content.get(ItemEntry, task) else ("science", "medicine")
    _work(play, task, skill or _best_skill(play, skills), how)
