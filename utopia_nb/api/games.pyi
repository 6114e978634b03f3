# Generated from the rules by `python -m tools.api`. Do not edit.
# An outcome inherits from each record that it can hold. Where their fields clash, the first counts.
# mypy: ignore-errors

from collections.abc import Collection, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypeAlias, TypedDict

from pydantic import BaseModel

from utopia_nb.api.campaign import Campaign
from utopia_nb.api.chapter import Chapter
from utopia_nb.api.outcome import Outcome
from utopia_nb.core.state.records import Record
from utopia_nb.core.content.packs import Homebrew as Homebrew
from utopia_nb.core.state.cast import Link as Link
from utopia_nb.core.state.records import Alias as Alias
from utopia_nb.core.state.records import Note as Note
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect as GhostingAspect
from utopia_nb.games.ghosting.rules.characters.figures import Character as GhostingCharacter
from utopia_nb.games.ghosting.rules.characters.figures import Extra as GhostingExtra
from utopia_nb.games.ghosting.rules.characters.figures import Npc as GhostingNpc
from utopia_nb.games.ghosting.rules.conflict.initiative import Conflict as GhostingConflict
from utopia_nb.games.ghosting.rules.gear.inventory import Blueprint as GhostingBlueprint
from utopia_nb.games.ghosting.rules.hacking.montage import Script as GhostingScript
from utopia_nb.games.ghosting.rules.hacking.nets import Ice as GhostingIce
from utopia_nb.games.ghosting.rules.hacking.nets import Net as GhostingNet
from utopia_nb.games.ghosting.rules.hacking.nets import Node as GhostingNode
from utopia_nb.games.ghosting.rules.hacking.nets import Run as GhostingRun
from utopia_nb.games.ghosting.rules.rolls.fate_roll import Roll as GhostingRoll
from utopia_nb.games.ghosting.rules.scenes.challenges import Challenge as GhostingChallenge
from utopia_nb.games.ghosting.rules.scenes.contests import Contest as GhostingContest
from utopia_nb.games.ghosting.rules.scenes.framing import Ledger as GhostingLedger
from utopia_nb.games.ghosting.rules.scenes.jobs import Job as GhostingJob
from utopia_nb.games.utopia.rules.abilities.false_identity import Identity as UtopiaIdentity
from utopia_nb.games.utopia.rules.abilities.knacks import Monetized as UtopiaMonetized
from utopia_nb.games.utopia.rules.characters.character import Character as UtopiaCharacter
from utopia_nb.games.utopia.rules.characters.goals import Goal as UtopiaGoal
from utopia_nb.games.utopia.rules.conflict.records import Defenses as UtopiaDefenses
from utopia_nb.games.utopia.rules.conflict.records import Exchange as UtopiaExchange
from utopia_nb.games.utopia.rules.conflict.records import Fight as UtopiaFight
from utopia_nb.games.utopia.rules.conflict.records import Fighter as UtopiaFighter
from utopia_nb.games.utopia.rules.conflict.records import Foe as UtopiaFoe
from utopia_nb.games.utopia.rules.conflict.records import Heading as UtopiaHeading
from utopia_nb.games.utopia.rules.conflict.talents import Enhanced as UtopiaEnhanced
from utopia_nb.games.utopia.rules.gear.crafting import Materials as UtopiaMaterials
from utopia_nb.games.utopia.rules.gear.income import IncomeSource as UtopiaIncomeSource
from utopia_nb.games.utopia.rules.gear.items import Item as UtopiaItem
from utopia_nb.games.utopia.rules.hacking.records import Hack as UtopiaHack
from utopia_nb.games.utopia.rules.hacking.records import HackRound as UtopiaHackRound
from utopia_nb.games.utopia.rules.hacking.records import System as UtopiaSystem
from utopia_nb.games.utopia.rules.hacking.relays import Infection as UtopiaInfection
from utopia_nb.games.utopia.rules.people.npcs import Npc as UtopiaNpc
from utopia_nb.games.utopia.rules.rolls.challenges import Challenge as UtopiaChallenge
from utopia_nb.games.utopia.rules.rolls.effects import Condition as UtopiaCondition
from utopia_nb.games.utopia.rules.rolls.setbacks import Setback as UtopiaSetback
from utopia_nb.games.utopia.rules.rolls.skill_roll import Roll as UtopiaRoll
from utopia_nb.games.utopia.rules.software.projects import Code as UtopiaCode
from utopia_nb.games.utopia.rules.special.exposure import Expedition as UtopiaExpedition
from utopia_nb.games.utopia.rules.special.infestation import Overgrown as UtopiaOvergrown
from utopia_nb.games.utopia.rules.special.switches import Running as UtopiaRunning
from utopia_nb.games.utopia.rules.week.danger import Location as UtopiaLocation
from utopia_nb.games.utopia.rules.week.newsfeed import Headlines as UtopiaHeadlines
from utopia_nb.games.utopia.rules.week.newsfeed import News as UtopiaNews
from utopia_nb.games.utopia.rules.week.sphere_phase import Ledger as UtopiaLedger
from utopia_nb.games.utopia.rules.week.threats import Threat as UtopiaThreat
from utopia_nb.story.cast.people import Met as Met
from utopia_nb.story.oracle.complications import Complication as Complication
from utopia_nb.story.oracle.complications import Prompted as Prompted
from utopia_nb.story.oracle.free_roll import DiceNote as DiceNote
from utopia_nb.story.solo.ending import EndingQuestion as EndingQuestion
from utopia_nb.story.solo.job_offers import Vacancy as Vacancy
from utopia_nb.story.threads import Clock as Clock
from utopia_nb.story.threads import Thread as Thread
from utopia_nb.story.world.deeds import Deed as Deed
from utopia_nb.story.world.owed import Owed as Owed

Text: TypeAlias = str | Outcome | Record
"""Words or a name. An outcome or a record stands for the person or thing that it is about."""

# A game from another package has no stub, so whatever is asked of it is accepted.
class OtherCharacter(AnyCharacter):
    def __getattr__(self, name: str) -> Any: ...

class OtherOutcome(AnyOutcome):
    def __getattr__(self, name: str) -> Any: ...

class UtopiaFightRounds(object):
    """The rounds of a fight."""

    def add_ally(
        self,
        ally: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """An NPC or a drone comes to your side, and shares your wound track."""

    def add_foe(
        self,
        foe: Text,
        *,
        determination: int | None = None,
        count: int = 1,
        armed: Literal['ranged', 'melee', 'unarmed'] = 'ranged',
        powered_armor: Literal['none', 'light', 'heavy'] = 'none',
        cybernetic: bool = False,
        masked: bool = False,
        difficulty: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaFoeOutcome1:
        """Bring in another foe or group, with a difficulty of their own."""

    def add_hazard(
        self,
        name: Text,
        *,
        severity: Literal['light', 'medium', 'severe', 'debilitating'] = 'light',
        gas: bool = False,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Something in the surroundings wounds both sides as each round opens."""

    def adjust_fight(
        self,
        why: Text = '',
        *,
        foe: Text = '',
        difficulty: int | None = None,
        wound: Literal['light', 'medium', 'severe', 'debilitating'] | None = None,
        heal: bool = False,
        defensive_dice: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome1:
        """Override a number in the fight, or deal a foe a wound from the surroundings."""

    def attack(
        self,
        round: int | None = None,
        *,
        weapon: Text = '',
        skill: Text = '',
        darts: Text = '',
        rapid_fire: bool = False,
        psychic_dice: int = 1,
        in_the_blast: bool = False,
        distance: int | None = None,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome2:
        """Deal a wound by how far you beat a foe, or take one by how far you fall short.

        `round` is the round's number, which is what makes the call safe to run again."""

    def biohack(
        self,
        round: int | None = None,
        *,
        foe: Text = '',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome3:
        """Hack a foe's implants, once each: their difficulty drops by 1, 3, 5 or 7, by the margin."""

    def clear_hazard(
        self,
        name: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """A hazard is put out, shut off or left behind."""

    def dash(
        self,
        round: int | None = None,
        *,
        to: Literal['flee', 'pursue', 'reposition'] = 'flee',
        skill: Literal['', 'persuasion', 'deception'] = '',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome3:
        """Get away, give chase or cross open ground. It must beat every foe."""

    def disable_defenses(
        self,
        round: int | None = None,
        *,
        skill: Literal['engineering', 'hacking', 'melee weapons', 'ranged weapons', 'science', 'unarmed combat'] | None = None,
        system: Text = '',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome4:
        """Try once a round to shut the defenses down. Your move that round has disadvantage."""

    def dismiss_foe(
        self,
        foe: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome5:
        """One foe surrenders or runs. If they were the last, the fight is won."""

    def dodge_explosion(
        self,
        name: Text = '',
        *,
        strength: int = 1,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome4:
        """Get clear of a blast of 2d10 and its d6s, or take a wound by the margin."""

    def end_fight(
        self,
        ending: Literal['break off', 'they surrender', 'surrender'] = 'break off',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome5:
        """End the fight as the story calls for. Only their surrender counts as a win."""

    def face_defenses(
        self,
        name: Text = 'the turrets',
        *,
        count: int = 1,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome6:
        """Come within range of turrets or traps, and dodge them. They fire again every round until
        they are disabled or you move on."""

    def join_fight(
        self,
        fight: Text = '',
        *,
        ambush: bool | None = None,
        allies: Text | Collection[Text] = (),
        piloting: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome7:
        """Come to another character's side; by default, in the newest fight."""

    def kill_shot(
        self,
        round: int | None = None,
        *,
        weapon: Text = '',
        skill: Text = '',
        darts: Text = '',
        rapid_fire: bool = False,
        psychic_dice: int = 1,
        in_the_blast: bool = False,
        distance: int | None = None,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome2:
        """After two moves unhurt against a lone foe, any success is a debilitating wound."""

    def look_for_an_opening(
        self,
        round: int | None = None,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome8:
        """Evade, then roll investigation against 14 for advantage on your next move."""

    def other_move(
        self,
        round: int | None = None,
        task: Text = '',
        *,
        skill: Text,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome9:
        """Try anything else, with the skill that fits. Failing brings a wound."""

    def spread_poison(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Fill the area with gas: a light wound, as each round opens, to all who are unmasked."""

    def take_cover(
        self,
        round: int | None = None,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome3:
        """Gain 2 defensive dice, which can soften this very roll if it fails."""

class UtopiaHackRounds(object):
    """The rounds of a hack."""

    def hack_roll(
        self,
        number: int = 0,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome10:
        """Make the hack's next roll. A failure or a 1 sets off a countermeasure.

        `number` tells one roll from the next, so that running the cell again rolls nothing twice.
        The outcome's `result` is None until the hack ends: then "in", "booted" or "burnt out"."""

    def jack_out(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaSetbackOutcome1:
        """Give up the hack. If you have been traced, you get to act before anyone arrives."""

class Week(UtopiaFightRounds, UtopiaHackRounds, Chapter):
    """A week, with its actions."""

    def abandon_challenge(
        self,
        challenge: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Give up a skill challenge."""

    def acquire(
        self,
        item: Text,
        *,
        keepsake: bool = False,
        helps: Text | Collection[Text] = (),
        packs: int = 1,
        host: Text = '',
        robs: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaItemOutcome1:
        """Gain an item as loot or a gift, equipped at once.

        An enhancement works at once, and an upgrade goes on `host` or the first item that it fits.
        A `keepsake` is anything not in the catalogue; it offers advantage on the skills it `helps`."""

    def action_and_theme(
        self,
        question: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaPromptedOutcome1:
        """Answer an open question with an action and a theme, such as "Pawn a memory"."""

    def add_lore(
        self,
        name: Text,
        *,
        reputation: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNpcOutcome1:
        """Put one of the setting's corporations, gangs, ideologies or adventure hooks in the sphere."""

    def add_table(
        self,
        name: Text,
        text: Text,
        *,
        columns: bool | None = None,
        heading: bool | None = None,
        rolls: bool | None = None,
        die: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaHomebrewOutcome1:
        """Add a random table from its text: a list, a Markdown table, or rows of a spreadsheet.

        The kit works out whether it has `columns`, whether its first line is a `heading`, whether its
        numbers are `rolls`, and its `die`, such as "2d6". Give any that it gets wrong."""

    def ai_action(
        self,
        task: Text = '',
        *,
        ai: Text,
        skill: Text | None = None,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """An AI rolls by itself: 2d10, a d6 for each of its levels, and your knowledge."""

    def ai_assists(
        self,
        name: Text,
        *,
        assisting: bool = True,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Say whether an AI is at hand. While it is, rolls with its skills have advantage."""

    def answer_card(
        self,
        card: Text,
        *,
        answer: int,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaLinkOutcome1:
        """Give answer 1, 2 or 3 to a card, given its id. One that opens an action takes `try_card`."""

    def answer_news(
        self,
        answer: Literal['rules', 'narrate', 'reroll'] = 'rules',
        *,
        story: Text = '',
        variant: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome12:
        """Use a story's special rules, only narrate it, or roll another event in its place.

        `story` is its headline; by default, the oldest that is waiting. `variant` chooses the disease,
        pest or swarm."""

    def ask_after(
        self,
        about: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaEndingQuestionOutcome1:
        """Put the ending's question about a thread or one of the cast in the story, for you to answer.

        With no name, it is the next one that has not been asked."""

    def ask_for_time(
        self,
        job: Text,
        *,
        skill: Literal['persuasion', 'deception', 'athletics'] = 'persuasion',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome13:
        """Persuade an employer to put a deadline back by a week."""

    def award_points(
        self,
        reason: Text = '',
        *,
        points: int = 1,
        to: Text | Collection[Text] = (),
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Give skill points for a large task outside the characters' goals; by default, to all."""

    def backdoor(
        self,
        system: Text = '',
        *,
        commands: Text | Collection[Text],
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Leave three commands in a system that you have just hacked. They work without a roll, and
        later hacks of it have advantage."""

    def barter(
        self,
        what: Text,
        *,
        price: int | None = None,
        merchant: Text = '',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome14:
        """Haggle a fifth off the price of an item or service, then pay or walk away."""

    def begin(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome15:
        """Begin the week: the newsfeed shifts, and a new story may break."""

    def breed_plant(
        self,
        plant: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaChallengeOutcome1:
        """Start a science challenge of complexity 3. Count an Experiment towards it each week."""

    def build_city(
        self,
        name: Text = '',
        *,
        text: Text | None = None,
        government: Text | None = None,
        rise: Text | None = None,
        classes: Text | None = None,
        ais: Text | None = None,
        datawaves: Text | None = None,
        artificial_humans: Text | None = None,
        wastes: Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Build a new city. Each question that you do not answer is rolled."""

    def build_corporation(
        self,
        name: Text = '',
        *,
        business: Text = '',
        expansion: Text = '',
        power: Text = '',
        opposition: Text = '',
        reputation: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNpcOutcome1:
        """Add a new mega-corporation to the sphere. Each question that you do not answer is rolled."""

    def buy(
        self,
        item: Text,
        *,
        barter: bool = True,
        insist: bool = False,
        upgrades: Text | Collection[Text] = (),
        merchant: Text = '',
        price: int | None = None,
        packs: int = 1,
        host: Text = '',
        loose: bool = False,
        harmless: bool = False,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome14:
        """Search for a supplier, barter and pay. The seller installs a part.

        A common item, or one from a named `merchant`, needs no search. The barter roll stands as it
        falls, unless you `insist`: then you may spend bravado, push or walk away. A part goes on
        `host` or the first item that it fits; an enhancement also takes a skill point. An explosive
        can come with `upgrades`, and then be `harmless`."""

    def buy_ai(
        self,
        name: Text,
        *,
        skill: Text,
        price: int,
        level: int = 1,
        second_skill: Text | None = None,
        barter: bool = False,
        found: bool = False,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome16:
        """Search for an AI that is for sale, and pay the price that you set for it."""

    def call_difficulty(
        self,
        difficulty: int | Text | None = None,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Set the difficulty of the next chosen action's roll, whoever makes it. Blank withdraws it."""

    def catch_disease(
        self,
        disease: Literal['Brucellosis', 'CV-23', 'Arroyo Virus'],
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaConditionOutcome1:
        """Fall ill because the story says so, with or without an outbreak."""

    def challenge_reputation(
        self,
        person: Text,
        *,
        skill: Literal['persuasion', 'deception'] = 'persuasion',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome17:
        """Try to raise a reputation by 1, once a week. Failure lowers it."""

    def change_severity(
        self,
        story: Text,
        severity: int = 0,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Set a story's severity. 0 resolves it, even the central tension."""

    def check_scene(
        self,
        expected: Text = '',
        *,
        pressure: Literal['calm', 'tense', 'wild'] = 'tense',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaPromptedOutcome1:
        """Find out whether a scene opens as you expect, with a difference, or after a random event.

        On a d100, it is as you expect 80% of the time if things are "calm", 60% if "tense" and 40% if
        "wild". A random event comes first 5%, 15% or 25% of the time."""

    def choose_city(
        self,
        city: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Set the campaign in one of the ready-made cities, or in one that you built."""

    def clear_myrtle(
        self,
        device: Text,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Cut the roots out of a device, so that it works again."""

    def close(
        self,
        *,
        risky: bool | None = None,
        reputations: Mapping[str, int] | None = None,
        completed: Text | Collection[Text] = (),
        lifestyle: Literal['murkblood', 'lowborn', 'riser', 'highborn'] | None = None,
        ticks: Mapping[str, bool] | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome18:
        """Close the week: danger, reputations, goals, income and living expenses.

        `risky` says whether the week was illegal or made enemies, which adds 1 danger; by default it
        does if an action marked it so. `reputations` maps names to changes, in place of those that
        play has queued. `completed` names goals achieved. `lifestyle` is what to pay for.
        `ticks` answers the lines that abilities and special rules add to the receipt."""

    def close_thread(
        self,
        thread: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Tie up a loose end."""

    def clue(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaPromptedOutcome1:
        """Turn up a clue. Most point to one of your own people, places or threads."""

    def complete_goal(
        self,
        goal: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaDeedOutcome1:
        """Achieve a goal or finish a job. A job pays at once; the skill point comes at week's end."""

    def complex_hack(
        self,
        system: Text,
        *,
        security: Literal['business', 'corporate', 'military'] = 'business',
        knowledge: Text | Collection[Text] = (),
        through: Text = '',
        rating: int | None = None,
        relay: Text = '',
        robs: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaHackOutcome1:
        """Begin hacking a guarded or remote system. Your Codebreaker, DDoS and Probe run by themselves.

        Then make its rolls on what this returns: `hack.hack_roll(1)`, `hack.hack_roll(2)`, and so on.
        `security` is "business" (15), "corporate" (20) or "military" (25). `knowledge` adds to every
        roll. With Fork, `through` names a system that you have got into before."""

    def construct(
        self,
        task: Text = '',
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome19:
        """Work a mechanism, with engineering and a toolkit. Name a catalogue item to craft it."""

    def craft(
        self,
        item: Text,
        *,
        skill: Literal['engineering', 'science'] | None = None,
        barter: bool = False,
        merchant: Text = '',
        packs: int = 1,
        host: Text = '',
        loose: bool = False,
        harmless: bool = False,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome19:
        """Search for materials, pay half the price, and Engineer or Experiment to build an item.

        The same roll installs a part. After a failure the materials keep for next week. Some tech is
        a skill challenge: craft it again each week until it is done."""

    def create_character(
        self,
        name: Text,
        *,
        origin: Text = '',
        specialization: Text = '',
        pronouns: Text = '',
        look: Text = '',
        traits: Text | Collection[Text] = (),
        knowledge: Text | Collection[Text] = (),
        skill_picks: Text | Collection[Text] = (),
        points: Text | Collection[Text] = (),
        long_goal: Text = '',
        short_goal: Text = '',
        gear: Text = '',
        preprogrammed: Text = '',
        discipline: Literal['telepathy', 'telekinesis'] | None = None,
        lifestyle: Literal['murkblood', 'lowborn', 'riser', 'highborn'] | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaCharacterOutcome1:
        """Make a character from an origin and a specialization, or name a pregenerated one.

        `points` lists a skill for each free skill point: 2, or 3 for murkbloods and non-humans.
        `knowledge` and `skill_picks` answer the choices that the origin and specialization leave."""

    def damage(
        self,
        item: Text,
        *,
        repair_cost: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Break an item, when the story calls for it. With `repair_cost`, paying that mends it."""

    def deal_card(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Deal one more Meanwhile card. In Python, `what_now()` does this and returns the card."""

    def deed(
        self,
        person: Text,
        verb: Literal['robbed', 'fought', 'spared', 'deceived', 'helped', 'paid', 'delivered', 'let down'],
        *,
        about: Text = '',
        serious: bool | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaDeedOutcome1:
        """Record something that you did to someone, which the rules could not see.

        Word of a `serious` deed travels further. All but deceived, helped and paid are, by default."""

    def delete_code(
        self,
        name: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Delete an AI or a piece of custom software, finished or not."""

    def describe(
        self,
        person: Text,
        *,
        name: Text | None = None,
        role: Text | None = None,
        pronouns: Text | None = None,
        look: Text | None = None,
        want: Text | None = None,
        secret: Text | None = None,
        dead: bool | None = None,
        reroll: Literal['name', 'role', 'pronouns', 'look', 'want', 'secret'] | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Rename someone, which changes every mention, or set or roll one of their details.

        The kit never casts someone who is `dead`."""

    def discard(
        self,
        item: Text,
        *,
        count: int | None = None,
        helps: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaDeedOutcome1:
        """Lose or give away an item with all that is on it, or `count` of a stack."""

    def dismiss_card(
        self,
        card: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Put a card away, given its id. Nothing comes of it, and its arc ends."""

    def draw_on_stockpile(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Use a week's supplies, in place of searching. Living expenses are halved."""

    def drop_clock(
        self,
        clock: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Put a clock away, filled or not."""

    def drop_goal(
        self,
        goal: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaDeedOutcome1:
        """Abandon a goal or a job."""

    def drop_identity(
        self,
        identity: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Give up a false identity."""

    def drop_pack(
        self,
        pack: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaHomebrewOutcome1:
        """Stop using a homebrew pack, or a table that was added."""

    def edit_city(
        self,
        *,
        name: Text | None = None,
        roll: Literal['government', 'rise', 'classes', 'ais', 'datawaves', 'artificial_humans', 'wastes'] | None = None,
        text: Text | None = None,
        government: Text | None = None,
        rise: Text | None = None,
        classes: Text | None = None,
        ais: Text | None = None,
        datawaves: Text | None = None,
        artificial_humans: Text | None = None,
        wastes: Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Rename the city, write some of its answers, or roll one again."""

    def edit_goal(
        self,
        goal: Text,
        *,
        name: Text | None = None,
        pay: int | None = None,
        due: int | None = None,
        target: Text | None = None,
        twist: Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Reword a goal or a job's target or twist, or override its pay or the week it is due."""

    def edit_npc(
        self,
        person: Text,
        *,
        name: Text | None = None,
        reroll: Literal['name', 'pronouns', 'social_class', 'role', 'traits', 'skills', 'determination', 'resources', 'want'] | None = None,
        reputation: int | None = None,
        role: Text | None = None,
        pronouns: Text | None = None,
        social_class: Literal['murkblood', 'lowborn', 'riser', 'highborn', 'non-human'] | None = None,
        determination: int | None = None,
        resources: int | None = None,
        traits: Collection[Text] | None = None,
        skills: Collection[Text] | None = None,
        want: Text | None = None,
        secret: Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Change any of an NPC's details, or reroll one."""

    def end_condition(
        self,
        condition: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """End a condition early."""

    def end_income(
        self,
        name: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Lose or give up a source of income."""

    def end_scene(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Let time pass: chems wear off, devices power down and drones land."""

    def end_story(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """End the story with the last week or scene that was closed. This one is its epilogue."""

    def engineer(
        self,
        task: Text = '',
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome19:
        """Work a mechanism, with engineering and a toolkit. Name a catalogue item to craft it."""

    def enhance(
        self,
        skill: Text = 'athletics',
        *,
        subject: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaEnhancedOutcome1:
        """Give +2d6 on one skill for the scene, or give an NPC +2 determination."""

    def enter_radiation(
        self,
        area: Text = '',
        *,
        level: int = 1,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Roll tough on entering the week's hottest area so far. Failure is a radiation wound."""

    def equip(
        self,
        item: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Take up an item that was stowed, so that it counts again."""

    def establish_income(
        self,
        name: Text,
        *,
        funds: int = 0,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome20:
        """Set up 1d6 resources a week, or 2d6 if you win by 10. Funds are not refunded."""

    def experiment(
        self,
        task: Text = '',
        *,
        skill: Literal['science', 'medicine'] | None = None,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome19:
        """Run an experiment, with science or medicine and a toolkit. Name a chem to craft it."""

    def extract_information(
        self,
        task: Text = '',
        *,
        person: Text = '',
        spend: int = 1,
        determination: int = 1,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome13:
        """Pry a fact from a nearby human. Failure alerts them and wounds you by the margin."""

    def face_scrutiny(
        self,
        identity: Text,
        *,
        person: Text = '',
        determination: int = 1,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaDeedOutcome2:
        """Someone checks you or your papers. The chance shown is that the cover holds."""

    def false_identity(
        self,
        name: Text,
        *,
        station: Literal['murkblood', 'lowborn', 'riser', 'highborn'] = 'lowborn',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome21:
        """Buy a persona's papers and clothes. Your deception total is what scrutiny must beat."""

    def fight(
        self,
        foe: Text = '',
        *,
        confrontation: bool = False,
        determination: int | None = None,
        count: int = 1,
        armed: Literal['ranged', 'melee', 'unarmed'] = 'ranged',
        powered_armor: Literal['none', 'light', 'heavy'] = 'none',
        cybernetic: bool = False,
        masked: bool = False,
        difficulty: int | None = None,
        ambush: bool | None = None,
        allies: Text | Collection[Text] = (),
        piloting: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome1:
        """Begin a combat, or a confrontation that is fought with words.

        The foe's difficulty is rolled once. Left out, determination is the NPC's own, or else 1 in
        combat and 1d4 in a confrontation. Then play numbered rounds: `attack(1)`, `take_cover(2)`."""

    def fight_outbreak(
        self,
        disease: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Spend an action against the disease, lowering its severity by 1. Once a week."""

    def fight_threat(
        self,
        threat: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome22:
        """Start a fight with an enemy from an obstacle or a special rule; by default, the oldest."""

    def find_another_way(
        self,
        obstacle: Text = '',
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Look for a way around an obstacle, once a week for each."""

    def fix_bug(
        self,
        name: Text,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome23:
        """Take one bug out of your software, at the difficulty of writing it."""

    def force_door(
        self,
        task: Text = '',
        *,
        skill: Text = 'athletics',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Force something whose system your Virus has shut down, at half the difficulty."""

    def forget_system(
        self,
        system: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Give up a system, with its backdoor and whatever runs in it."""

    def gather_information(
        self,
        subject: Text,
        *,
        gain: Literal['information', 'knowledge'] = 'information',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome24:
        """Learn a fact, for advantage on one later roll, or research a knowledge to keep.

        In a living world, a fact comes with a clue."""

    def gather_resources(
        self,
        task: Text = '',
        *,
        skill: Literal['tough', 'sneak', 'persuasion', 'deception'] = 'tough',
        person: Text = '',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome13:
        """Work, steal or borrow for 1d6 resources, or half on a failure. You may then ask for more."""

    def give_item(
        self,
        item: Text,
        *,
        to: Text,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Hand an item to another character, with all that is installed on it and its spent uses."""

    def give_resources(
        self,
        amount: int = 1,
        *,
        to: Text,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Hand resources to another character. A gift between characters earns no Swagger."""

    def grade_rule(
        self,
        name: Text,
        *,
        severity: int,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Set the severity of a running special rule, and of the story that it follows."""

    def hack(
        self,
        system: Text,
        *,
        robs: Text = '',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome25:
        """Open a lock, an alarm or a password with one roll; failing locks you out. A guarded or
        remote system takes a complex hack, in the Hack panel."""

    def handle_radioactive(
        self,
        thing: Text,
        *,
        found_in: int = 1,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Roll tough for an object, one level hotter than its area. Once a week for each."""

    def heal_npc(
        self,
        person: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Clear an NPC's wounds and toxins before the week is out, when the story calls for it."""

    def healing_herbs(
        self,
        patient: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaDeedOutcome1:
        """Heal one light or medium wound: yours, another character's or an NPC's."""

    def house_rules(
        self,
        *,
        ties: Literal['fail', 'succeed'] | None = None,
        bravado_timing: Literal['any time', 'declare first'] | None = None,
        double_tens: Literal['one crit', 'a crit each'] | None = None,
        danger_stacking: Literal['stacks', 'overlaps'] | None = None,
        barter_rounding: Literal['discount', 'price'] | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Switch contested rulings from here on. Rolls already made keep their results.

        `danger_stacking="overlaps"` waives a risky week's 1 danger if the week has already added some.
        `barter_rounding` names the number that is rounded up."""

    def inspire(
        self,
        table: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaPromptedOutcome1:
        """Roll on any table, such as "job twists". One without a die repeats only once used up."""

    def install(
        self,
        item: Text,
        *,
        host: Text = '',
        myself: bool = False,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome26:
        """Have a part fitted, or a meditech graft an enhancement for a skill point.

        To do it `myself` is an Engineer roll; on your own body it also takes medicine and a surgeon's
        toolkit. A weapon can be installed on a mount."""

    def jump(
        self,
        body: Text,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome27:
        """Take over a bot or cybernetic on a network that you can reach: hacking against 15. A new
        body has none of your physical wounds."""

    def lay_low(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaComplicationOutcome1:
        """Remove 2 danger and end the week's actions. Only if you have added none this week."""

    def learn_discipline(
        self,
        discipline: Literal['telepathy', 'telekinesis'],
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Take telepathy or telekinesis. The first is free, and the second costs 2 skill points."""

    def leave_body(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Slip back into the net. In combat it takes a Dash."""

    def leave_location(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaComplicationOutcome2:
        """Get out, leaving the location's danger behind."""

    def leave_out(
        self,
        topics: Text | Collection[Text] = (),
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome12:
        """Set the topics that news, tables and lore avoid, in place of the list so far.

        A running story that touches one is rolled again, even the central tension."""

    def link(
        self,
        source: Text,
        target: Text,
        label: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaLinkOutcome2:
        """Draw a labelled arrow from one member of the cast, or a character, to another.

        A pair can have several. From Python, a second link between one pair needs a `key=`."""

    def link_minds(
        self,
        minds: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Spend a psychic die to open or renew a link, which holds for 30 minutes at any distance."""

    def load_ai(
        self,
        name: Text,
        *,
        body: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Put an AI into one of your drones or cybernetic bodies. With no `body`, take it out."""

    def manipulate_object(
        self,
        what: Text = '',
        *,
        spend: int = 1,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaConditionOutcome1:
        """Move small things for 30 minutes a die. Meanwhile those dice can stand in for athletics."""

    def meditate(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaConditionOutcome1:
        """Take 10 still minutes, for advantage on your next skill roll."""

    def meet(
        self,
        name: Text = '',
        *,
        category: Literal['person', 'organization', 'place'] = 'person',
        contact: bool = False,
        reputation: int | None = None,
        role: Text | None = None,
        pronouns: Text | None = None,
        social_class: Literal['murkblood', 'lowborn', 'riser', 'highborn', 'non-human'] | None = None,
        determination: int | None = None,
        resources: int | None = None,
        traits: Collection[Text] | None = None,
        skills: Collection[Text] | None = None,
        want: Text | None = None,
        secret: Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNpcOutcome1:
        """Add a person, organization or place to the sphere. Whatever you leave out is rolled.

        `contact=True` names the contact that a riser or lowborn origin grants, at reputation +2."""

    def meet_husk(
        self,
        *,
        count: int = 1,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaThreatOutcome1:
        """Run into a husk. Each wound from one makes your next roll against nanites 1d6 harder."""

    def meet_someone_new(
        self,
        name: Text = '',
        *,
        hard_to_find: bool = False,
        reputation: int | None = None,
        role: Text | None = None,
        pronouns: Text | None = None,
        social_class: Literal['murkblood', 'lowborn', 'riser', 'highborn', 'non-human'] | None = None,
        determination: int | None = None,
        resources: int | None = None,
        traits: Collection[Text] | None = None,
        skills: Collection[Text] | None = None,
        want: Text | None = None,
        secret: Text | None = None,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome28:
        """Seek out a new person. It takes a roll only if they are hard to find."""

    def merge(
        self,
        duplicate: Text,
        *,
        into: Text,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaAliasOutcome1:
        """Fold a duplicate into someone else, who takes over their mentions, notes and links.

        The one who is kept keeps their own details, and takes the duplicate's where they have none."""

    def monetize(
        self,
        opportunity: Text,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome29:
        """Turn an opportunity into 1d6 resources for each level of bartering. Each pays once."""

    def navigate_location(
        self,
        place: Text = '',
        *,
        danger: int = 1,
        obstacles: int = 3,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome30:
        """Enter a place that adds to danger while you are there, and meet its first obstacle."""

    def navigate_wastes(
        self,
        destination: Text = '',
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome31:
        """Head into the wastes; take rations. Failing ends the week, and makes the next try easier."""

    def news_danger(
        self,
        danger: int = 1,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Add danger for this week alone, because of the news. It does not count against a push."""

    def next_obstacle(
        self,
        kind: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaThreatOutcome2:
        """Move on to the location's next obstacle."""

    def npc_roll(
        self,
        task: Text = '',
        *,
        person: Text,
        skill: Text,
        delegate: bool = False,
        difficulty: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaDiceNoteOutcome1:
        """An NPC does a task: with determination if trained, or with resources if they delegate."""

    def offer_special_rules(
        self,
        offer: bool = True,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Say whether the news offers special rules. Those that are running go on."""

    def open_thread(
        self,
        thread: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaThreadOutcome1:
        """Note a loose end. It shows in every recap until it is closed."""

    def oracle(
        self,
        question: Text = '',
        *,
        likelihood: Literal['long shot', 'unlikely', 'even', 'likely', 'near certain'] = 'even',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaPromptedOutcome1:
        """Ask a yes-or-no question, on a d100. The oracle is the kit's own, not from the book.

        The chance of a yes is 10% for a "long shot", 25% if "unlikely", 50% if "even", 75% if "likely"
        and 90% if "near certain"."""

    def override(
        self,
        reason: Text = '',
        *,
        name: Text | None = None,
        pronouns: Text | None = None,
        look: Text | None = None,
        traits: Collection[Text] | None = None,
        origin: Text | None = None,
        specializations: Collection[Text] | None = None,
        knowledge: Collection[Text] | None = None,
        skills: Mapping[str, int] | None = None,
        skill_points: int | None = None,
        resources: int | None = None,
        bravado: int | None = None,
        danger: int | None = None,
        extra_danger: int | None = None,
        contacts: int | None = None,
        preprogrammed: Text | None = None,
        psychic_pool: int | None = None,
        lifestyle: Literal['murkblood', 'lowborn', 'riser', 'highborn'] | None = None,
        starving: bool | None = None,
        dead: bool | None = None,
        wounds: Collection[Literal['light', 'medium', 'severe', 'debilitating'] | Mapping[str, object] | BaseModel] | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Set values on the sheet, with no knock-on effects.

        `skills` sets only the levels that it names. `wounds` replaces both tracks: give a severity
        for a body wound, or `{"severity": "light", "track": "ego"}`. An `origin` brings its class
        and ability, and `specializations` their abilities; skills, knowledge and gear stay as they are."""

    def pass_threat(
        self,
        threat: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Mark an enemy as dealt with some other way; by default, the oldest."""

    def pay_someone(
        self,
        person: Text,
        amount: int = 1,
        *,
        about: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaDeedOutcome1:
        """Hand resources to someone in the sphere."""

    def persuade(
        self,
        task: Text = '',
        *,
        person: Text = '',
        skill: Literal['persuasion', 'deception', 'athletics'] = 'persuasion',
        determination: int = 1,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome13:
        """Persuade, deceive or, with athletics, intimidate someone."""

    def pick_person(
        self,
        *,
        category: Literal['person', 'organization', 'place'] = 'person',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaPromptedOutcome1:
        """Pick a person, an organization or a place from the sphere, each as likely as the next."""

    def pick_thread(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaPromptedOutcome1:
        """Pick an open thread, each as likely as the next."""

    def plant_siphon(
        self,
        terminal: Text,
        *,
        robs: Text = '',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome32:
        """Hide a siphon in a terminal, with engineering. It pays 1d6 a week until it is found."""

    def play_on(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Let a story that has ended go on."""

    def prepare_for(
        self,
        roll: Literal['Find supplies', 'Navigate the maze', 'Resist the nanites', 'Fight the infection', 'Resist the spores', 'Resist radiation', 'Slip past', 'Forage', 'Hide from the raiders', 'Leap clear', 'Find cover', 'Endure the heat'],
        *,
        knowledge: Text | Collection[Text] = (),
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Say what knowledge helps a roll that a special rule makes for you, from now on."""

    def produce_synthite(
        self,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome26:
        """Experiment on a load of irradiated metal. On a failure it keeps until next week."""

    def program_ai(
        self,
        name: Text,
        *,
        skill: Text,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaCodeOutcome1:
        """Begin a level 1 AI with one skill. It takes three successes with Write code, against
        2d10 + 2d6."""

    def program_software(
        self,
        name: Text,
        *,
        effect: Text = '',
        skill: Text | None = None,
        strength: int = 1,
        when: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaCodeOutcome1:
        """Begin your own software. Each level of strength gives 1d6, takes a success with Write code,
        and adds 2d6 to the difficulty.

        With no `skill` it works in the story alone. With `when`, it is offered on that skill's rolls
        instead of always joining them."""

    def project_hologram(
        self,
        image: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Get past an obstacle with no roll. For advantage instead, pick the projector on a roll."""

    def radiation_complication(
        self,
        kind: Literal['nausea', 'broken gear'] = 'nausea',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaConditionOutcome1:
        """As a complication, have disadvantage on your next roll, or lose an item to the radiation."""

    def random_event(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaPromptedOutcome1:
        """Let something happen, most often to one of your own people, places, threads or clocks."""

    def recover(
        self,
        *,
        medi: bool = False,
        patient: Text = '',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome33:
        """Heal a light or medium wound with no roll or weekly limit, or pay a medi for two of any.

        A cybernetic body is repaired instead: with an engineering roll, or by paying an engineer.
        `patient` names another character with such a body. If you are unconscious and cannot pay, the
        medi takes what you have and heals only the debilitating wound, and you owe a complication."""

    def redraw_card(
        self,
        card: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Swap a card for another, given its id. One that came of a deed keeps its cause if it can."""

    def remove_npc(
        self,
        person: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Take someone out of the sphere, with their links. The story keeps their name."""

    def remove_virus(
        self,
        relay: Text = '',
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Clean an infected relay: hacking against 15, with the virus's own disadvantage."""

    def repair(
        self,
        item: Text,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome34:
        """Mend a broken item: a quarter of its price in materials, and an Engineer roll.

        Damage that comes with a price of its own, such as an infestation's, is only paid for."""

    def research_cure(
        self,
        disease: Text = '',
        *,
        skill: Literal['science', 'medicine'] | None = None,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome23:
        """Make this week's roll towards a cure. Three successes end the outbreak."""

    def retire(
        self,
        epitaph: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaLinkOutcome1:
        """Take a character, dead or alive, out of the campaign. The city and the diary carry on."""

    def return_home(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Go back to the city. It needs no roll, and even the badly hurt can get there."""

    def revive(
        self,
        body: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaItemOutcome2:
        """Spend what a dead character left on a cybernetic body for their backup.

        Skills and knowledge stay; wounds and implants go. By default the body is the cheapest."""

    def roll(
        self,
        notation: Text,
        *,
        why: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaDiceNoteOutcome1:
        """Roll any dice, such as 2d10 + 3d6 - 1, 4d6kh3, 3d6! or d66, and note the result."""

    def run_clock(
        self,
        clock: Text,
        *,
        running: bool = True,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Have a clock fill one segment as each week or scene begins, or stop it doing so."""

    def run_program(
        self,
        program: Text,
        *,
        system: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Run Copycat, Mole, Siphon Program or Virus in a system that you have hacked this week."""

    def scavenge_metal(
        self,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Search a site in the wastes for the makings of one synthite. They are level 3 radioactive."""

    def search(
        self,
        what: Text = '',
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Look for something hidden, or for a supplier of an item in the catalogue."""

    def secure_stockpile(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Gain the stockpile that your story has won: 2 uses, and half a d6 more."""

    def seek_supplies(
        self,
        task: Text = '',
        *,
        story: bool = False,
        skill: Text = 'investigation',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome23:
        """Roll against the shortage, not danger. Three weeks' successful searches win a stockpile."""

    def sell_synthite(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Sell one unit of synthite for 25."""

    def send_command(
        self,
        command: Text,
        *,
        system: Text,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Set off one of a backdoor's commands, with no roll."""

    def set_goal(
        self,
        goal: Text,
        *,
        term: Literal['short', 'long'] = 'short',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaGoalOutcome1:
        """Add a goal. A character holds one long-term goal and two short-term ones."""

    def set_length(
        self,
        length: Literal['campaign', 'scenario', 'encounter'] | None = None,
        *,
        follows: Literal['tension', 'goal', 'either'] | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Choose a campaign, scenario or encounter. After an ending, this lets the story go on.

        A scenario ends with the week in which the central tension is resolved or a long-term goal is
        achieved; `follows` narrows it to one of the two. An encounter ends with the current week."""

    def set_news(
        self,
        event: Text | int = '',
        *,
        slot: int = 0,
        severity: int | None = None,
        own: bool = False,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome35:
        """Choose or roll the central tension or another story, in place of the one in its slot."""

    def set_tracker(
        self,
        name: Text,
        *,
        value: int,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Override a number that a special rule keeps, such as "Stockpile" or "Nanite infection"."""

    def set_world(
        self,
        world: Literal['off', 'gentle', 'harsh'],
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Turn the living world off, or make it gentle or harsh. It is the kit's own."""

    def settle(
        self,
        complication: Text = '',
        *,
        idea: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaOwedOutcome1:
        """Settle a complication, by default the oldest: with idea 1, 2 or 3, or in your own words."""

    def settle_at_a_cost(
        self,
        complication: Text = '',
        *,
        idea: int,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaOwedOutcome2:
        """Settle a complication with idea 1, 2 or 3, and pay the cost that goes with it."""

    def sever_limb(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Cut off the limb where the infection is worst, lowering its level by 2."""

    def share_scene(
        self,
        company: Text | Collection[Text] = (),
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Act together, by default with everyone, until you split up or close the week.

        Rolls face the highest danger and use the best reputation. Danger added falls on all."""

    def skim(
        self,
        task: Text = '',
        *,
        size: Literal['small', 'big'] = 'small',
        skill: Literal['hacking', 'engineering'] | None = None,
        robs: Text = '',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome13:
        """Skim passing credit chips: 1d6 resources for 1 danger, or 2d6 for 2."""

    def slip_herbs(
        self,
        task: Text = '',
        *,
        effect: Literal['sleep', 'poison'] = 'sleep',
        person: Text = '',
        determination: int = 1,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome13:
        """A foe swallows your herbs: science puts them to sleep, or wounds them by the margin.

        `person` is an NPC or a foe; in a fight, by default the first foe. It does not take your move."""

    def sneak(
        self,
        task: Text = '',
        *,
        skill: Literal['sneak', 'deception'] = 'sneak',
        robs: Text = '',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome13:
        """Stay unseen, or pass in disguise with deception."""

    def specialize(
        self,
        specialization: Text,
        *,
        knowledge: Text | Collection[Text] = (),
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaItemOutcome2:
        """Spend 2 skill points on another specialization whose skills you are trained in."""

    def split_up(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Leave a shared scene. Any others in it stay together."""

    def start_agenda(
        self,
        person: Text,
        *,
        segments: int = 6,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaClockOutcome1:
        """Have someone pursue what they want, on a clock that the living world moves."""

    def start_challenge(
        self,
        name: Text,
        *,
        skill: Text,
        complexity: int = 3,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaChallengeOutcome1:
        """Set up a task too big for one roll. Rolls with its skill can then count towards it."""

    def start_clock(
        self,
        clock: Text,
        *,
        segments: int = 6,
        running: bool = False,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaClockOutcome1:
        """Start a progress clock of 2 to 12 segments. A `running` one fills one each week or scene."""

    def stop_using(
        self,
        item: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Switch a device off, or stop piloting a drone, before the scene ends."""

    def stow(
        self,
        item: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Put an item away. Neither it nor its parts count until it is equipped."""

    def strike_deed(
        self,
        deed: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaDeedOutcome1:
        """Strike a deed from the record, given its id. Everyone who had heard of it forgets."""

    def suffer_wound(
        self,
        cause: Text = '',
        *,
        severity: Literal['light', 'medium', 'severe', 'debilitating'] = 'light',
        track: Literal['body', 'ego'] = 'body',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome36:
        """Take a wound that the story calls for. It cascades like any other."""

    def switch_off(
        self,
        name: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Stop using a special rule, or one variant of it. Its story stays in the news."""

    def switch_on(
        self,
        name: Text,
        *,
        variant: Text = '',
        severity: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome37:
        """Use a special rule. A `variant` (the disease, pest or swarm) that is left out is rolled.

        Without a `severity`, it follows a story in the news that calls for it, or else rolls one.
        With a severity of its own, it stays as it is until you change it or switch it off."""

    def take_job(
        self,
        job: Text = '',
        *,
        employer: Text = '',
        difficulty: int = 2,
        target: Text = '',
        twist: bool = False,
        pay: int | None = None,
        weeks: int = 3,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaGoalOutcome2:
        """Take a job as a short-term goal. It pays 2d6, and 1d6 for each level of difficulty.

        In a living world, leaving the job blank brings two or three offers, which you can decline."""

    def tick(
        self,
        clock: Text,
        *,
        by: int = 1,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaLinkOutcome3:
        """Fill segments of a clock, or empty them with a negative number."""

    def time_travel(
        self,
        destination: Text = '',
        *,
        skill: Literal['science', 'engineering'] = 'science',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Fire the distortion drive, once a week. A miss gets the date wrong, the place, or both."""

    def tinker(
        self,
        item: Text,
        *,
        improve: Literal['dice', 'range', 'uses'] | None = None,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Roll engineering against 15 to add 1d6, double the range or add 2 weekly uses.

        An item holds one improvement, and a new one replaces it. By default it is the first that fits."""

    def travel(
        self,
        place: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome30:
        """Go to a place with no danger or obstacles of its own. Special rules may act on the way."""

    def treat_arroyo(
        self,
        *,
        free: bool = False,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Be cured of the Arroyo virus, for 12 resources or as a favor that you have won."""

    def treat_radiation(
        self,
        wound: Literal['light', 'medium', 'severe', 'debilitating'] | None = None,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Pay a medi 3 to treat one radiation wound, by default the worst. Once a week.

        A light wound always heals. The others need a tough roll against 10, 20 or 30."""

    def treat_wounds(
        self,
        patient: Text = '',
        *,
        severity: Literal['light', 'medium', 'severe', 'debilitating'] | None = None,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome17:
        """Roll medicine to heal someone's two worst wounds, or your own. One try a week for each.

        `severity` says how badly an NPC is hurt: by default, as this week's play has left them."""

    def try_card(
        self,
        answer: Text = '',
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome38:
        """Take the action that a Meanwhile card offers. The roll decides what follows."""

    def try_device(
        self,
        device: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaOvergrownOutcome1:
        """See whether a piece of tech works: myrtle chokes 30% of them, and a windstorm jams 20%."""

    def twist_job(
        self,
        job: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaPromptedOutcome1:
        """Find out what the client left out. The table is the kit's own, not from the book."""

    def uninstall(
        self,
        item: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Take a part off its host, to keep or to install elsewhere."""

    def unlink(
        self,
        link: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaLinkOutcome2:
        """Remove a link, given its id or what `link` returned."""

    def upgrade(
        self,
        skill: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Spend a skill point to train a new skill or raise one, to level 3 at most."""

    def upgrade_ai(
        self,
        name: Text,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Raise an AI's level with one roll. At level 3 it learns a second skill."""

    def use_anchor(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Snap back to the moment you left. The anchor burns out, and costs 8 to repair."""

    def use_item(
        self,
        item: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome39:
        """Take a chem, switch on a device or pilot a drone. Timed effects last until the scene ends."""

    def use_pack(
        self,
        pack: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaHomebrewOutcome1:
        """Add a homebrew pack to the campaign: a .toml, .csv, .txt or .md file beside the notebook."""

    def use_plant(
        self,
        plant: Text = 'Quick-growing seeds',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """Sow vines that close off an area within minutes, or use a plant that you have bred."""

    def use_skill(
        self,
        task: Text = '',
        *,
        skill: Text,
        opponent: Text = '',
        robs: Text = '',
        helps: Text = '',
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome13:
        """Overcome an obstacle with any skill, against danger or an opponent's determination."""

    def vermin_damage(
        self,
        item: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaNoteOutcome1:
        """As a complication, the infestation breaks an item. Repair costs half its price."""

    def wastes_complication(
        self,
        kind: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome40:
        """Roll or choose one of the wastes' complications. A 2 on your d10s brings one by itself."""

    def withdraw(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaComplicationOutcome1:
        """Draw 2d6 resources as your original: 1 danger for the week's first use, then 2 each."""

    def write_code(
        self,
        project: Text,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome11:
        """Make this week's roll towards an AI or a piece of software that you have begun."""

    def write_program(
        self,
        program: Text,
        *,
        knowledge: Text | Collection[Text] = (),
        using: Text | Collection[Text] = (),
        advantage: int = 0,
        disadvantage: int = 0,
        bravado: int = 0,
        challenge: Text = '',
        difficulty: int | Text | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> UtopiaRollOutcome26:
        """Write one of the catalogue's programs yourself, with one roll and at no cost."""

class UtopiaNoteOutcome1(Outcome, Note):
    ...

class UtopiaFoeOutcome1(Outcome, UtopiaFoe, Deed, Thread, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome1(Outcome, UtopiaFightRounds, UtopiaRoll, UtopiaFight, UtopiaFoe, UtopiaFighter, Link, Deed, UtopiaCondition, UtopiaNpc, Thread, UtopiaDefenses, UtopiaSetback, Complication, UtopiaThreat, UtopiaItem, UtopiaOvergrown, UtopiaHeading, Met):
    ...

class UtopiaRollOutcome2(Outcome, UtopiaRoll, UtopiaDefenses, Complication, UtopiaCondition, UtopiaSetback, UtopiaOvergrown, UtopiaThreat, UtopiaItem, Link, UtopiaNpc, UtopiaExchange, Met):
    ...

class UtopiaRollOutcome3(Outcome, UtopiaRoll, UtopiaDefenses, Complication, UtopiaCondition, UtopiaSetback, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, UtopiaExchange, Met):
    ...

class UtopiaRollOutcome4(Outcome, UtopiaRoll, UtopiaDefenses, UtopiaSetback, Complication, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome5(Outcome, UtopiaFightRounds, UtopiaRoll, Deed, UtopiaFight, UtopiaFoe, UtopiaFighter, Thread, Link, UtopiaCondition, UtopiaNpc, UtopiaDefenses, UtopiaSetback, Complication, UtopiaThreat, UtopiaItem, UtopiaOvergrown, UtopiaHeading, Met):
    ...

class UtopiaRollOutcome6(Outcome, UtopiaFightRounds, UtopiaRoll, UtopiaDefenses, UtopiaFight, UtopiaFighter, UtopiaCondition, UtopiaSetback, Complication, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, UtopiaHeading, Met):
    ...

class UtopiaRollOutcome7(Outcome, UtopiaFightRounds, UtopiaRoll, UtopiaFighter, UtopiaFight, UtopiaFoe, UtopiaCondition, Link, Deed, UtopiaNpc, Thread, UtopiaDefenses, Complication, UtopiaSetback, UtopiaThreat, UtopiaItem, UtopiaOvergrown, UtopiaHeading, Met):
    ...

class UtopiaRollOutcome8(Outcome, UtopiaRoll, UtopiaDefenses, UtopiaCondition, UtopiaSetback, Complication, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, UtopiaExchange, Met):
    ...

class UtopiaRollOutcome9(Outcome, UtopiaRoll, UtopiaDefenses, UtopiaCondition, Complication, UtopiaSetback, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, UtopiaExchange, Met):
    ...

class UtopiaRollOutcome10(Outcome, UtopiaRoll, UtopiaSetback, Complication, UtopiaSystem, UtopiaThreat, UtopiaInfection, Deed, UtopiaCondition, Thread, Link, UtopiaNpc, UtopiaItem, UtopiaOvergrown, UtopiaHackRound, Met):
    ...

class UtopiaSetbackOutcome1(Outcome, UtopiaSetback, UtopiaSystem, UtopiaThreat, Deed, Thread, Link, UtopiaNpc, Met):
    ...

class UtopiaItemOutcome1(Outcome, UtopiaItem, Deed, Thread, Note):
    ...

class UtopiaPromptedOutcome1(Outcome, Prompted):
    ...

class UtopiaNpcOutcome1(Outcome, UtopiaNpc, Met):
    ...

class UtopiaHomebrewOutcome1(Outcome, Homebrew, Note):
    ...

class UtopiaRollOutcome11(Outcome, UtopiaRoll, UtopiaSetback, Complication, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaLinkOutcome1(Outcome, Link, Thread, Clock, Deed, UtopiaCondition, UtopiaGoal, UtopiaNpc, Vacancy, Complication, UtopiaNews, Prompted, Met):
    ...

class UtopiaRollOutcome12(Outcome, UtopiaRoll, UtopiaRunning, UtopiaNews, UtopiaSetback, Complication, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaEndingQuestionOutcome1(Outcome, EndingQuestion):
    ...

class UtopiaRollOutcome13(Outcome, UtopiaRoll, UtopiaSetback, Complication, Deed, Thread, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome14(Outcome, UtopiaRoll, UtopiaItem, Deed, UtopiaSetback, Complication, Thread, UtopiaCondition, UtopiaThreat, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome15(Outcome, UtopiaRoll, UtopiaNews, UtopiaRunning, Complication, UtopiaSetback, UtopiaCondition, Clock, Link, UtopiaNpc, Vacancy, UtopiaThreat, UtopiaItem, UtopiaOvergrown, UtopiaHeadlines, Met):
    ...

class UtopiaChallengeOutcome1(Outcome, UtopiaChallenge, Note):
    ...

class UtopiaRollOutcome16(Outcome, UtopiaRoll, UtopiaCode, Deed, UtopiaSetback, Complication, Thread, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaConditionOutcome1(Outcome, UtopiaCondition, Note):
    ...

class UtopiaRollOutcome17(Outcome, UtopiaRoll, Deed, UtopiaSetback, Complication, Thread, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome18(Outcome, UtopiaRoll, UtopiaCondition, Deed, UtopiaSetback, Complication, Thread, UtopiaSystem, UtopiaThreat, Link, Clock, UtopiaNpc, Owed, UtopiaItem, UtopiaGoal, UtopiaOvergrown, Vacancy, UtopiaNews, UtopiaLedger, Prompted, Met):
    ...

class UtopiaDeedOutcome1(Outcome, Deed, Thread, Note):
    ...

class UtopiaHackOutcome1(Outcome, UtopiaHackRounds, UtopiaHack, UtopiaOvergrown, Note):
    ...

class UtopiaRollOutcome19(Outcome, UtopiaRoll, UtopiaMaterials, UtopiaSetback, Complication, UtopiaItem, UtopiaChallenge, Deed, UtopiaCondition, Thread, UtopiaThreat, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaCharacterOutcome1(Outcome, UtopiaCharacter, UtopiaGoal, UtopiaItem, Note):
    ...

class UtopiaEnhancedOutcome1(Outcome, UtopiaEnhanced, UtopiaCondition, Deed, Thread, Note):
    ...

class UtopiaRollOutcome20(Outcome, UtopiaRoll, UtopiaIncomeSource, UtopiaSetback, Complication, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaDeedOutcome2(Outcome, Deed, Thread, DiceNote):
    ...

class UtopiaRollOutcome21(Outcome, UtopiaRoll, UtopiaIdentity, UtopiaSetback, Complication, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome22(Outcome, UtopiaFightRounds, UtopiaRoll, UtopiaFight, UtopiaFoe, UtopiaFighter, Deed, UtopiaCondition, Thread, UtopiaDefenses, UtopiaSetback, Complication, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, UtopiaHeading, Met):
    ...

class UtopiaRollOutcome23(Outcome, UtopiaRoll, UtopiaChallenge, UtopiaSetback, Complication, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome24(Outcome, UtopiaRoll, UtopiaCondition, UtopiaSetback, Complication, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Prompted, Met):
    ...

class UtopiaRollOutcome25(Outcome, UtopiaRoll, UtopiaSystem, UtopiaSetback, Complication, UtopiaOvergrown, Deed, Thread, UtopiaCondition, UtopiaThreat, UtopiaItem, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome26(Outcome, UtopiaRoll, UtopiaItem, UtopiaSetback, Complication, UtopiaCondition, UtopiaThreat, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome27(Outcome, UtopiaRoll, UtopiaCondition, UtopiaSetback, Complication, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaComplicationOutcome1(Outcome, Complication, Note):
    ...

class UtopiaComplicationOutcome2(Outcome, Complication, UtopiaSetback, UtopiaSystem, UtopiaThreat, Deed, Thread, Link, UtopiaNpc, UtopiaCondition, Owed, Prompted, Met):
    ...

class UtopiaLinkOutcome2(Outcome, Link, Note):
    ...

class UtopiaThreatOutcome1(Outcome, UtopiaThreat, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome28(Outcome, UtopiaRoll, UtopiaNpc, UtopiaSetback, Complication, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, Met):
    ...

class UtopiaAliasOutcome1(Outcome, Alias, Note):
    ...

class UtopiaRollOutcome29(Outcome, UtopiaRoll, UtopiaMonetized, UtopiaSetback, Complication, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome30(Outcome, UtopiaRoll, UtopiaLocation, UtopiaThreat, Complication, UtopiaNpc, UtopiaSetback, Link, UtopiaCondition, UtopiaSystem, UtopiaItem, Deed, UtopiaOvergrown, Thread, Owed, Prompted, Met):
    ...

class UtopiaRollOutcome31(Outcome, UtopiaRoll, UtopiaExpedition, Complication, UtopiaSetback, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaThreatOutcome2(Outcome, UtopiaThreat, Link, UtopiaNpc, Complication, UtopiaSetback, UtopiaSystem, Deed, Thread, UtopiaCondition, Owed, Prompted, Met):
    ...

class UtopiaDiceNoteOutcome1(Outcome, DiceNote):
    ...

class UtopiaThreadOutcome1(Outcome, Thread, Note):
    ...

class UtopiaRollOutcome32(Outcome, UtopiaRoll, UtopiaIncomeSource, UtopiaOvergrown, UtopiaSetback, Complication, Deed, Thread, UtopiaCondition, UtopiaThreat, UtopiaItem, Link, UtopiaNpc, Met):
    ...

class UtopiaCodeOutcome1(Outcome, UtopiaCode, UtopiaChallenge, Note):
    ...

class UtopiaRollOutcome33(Outcome, UtopiaRoll, Complication, UtopiaSetback, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome34(Outcome, UtopiaRoll, UtopiaMaterials, UtopiaSetback, Complication, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaItemOutcome2(Outcome, UtopiaItem, Note):
    ...

class UtopiaGoalOutcome1(Outcome, UtopiaGoal, Deed, Thread, Note):
    ...

class UtopiaRollOutcome35(Outcome, UtopiaRoll, UtopiaNews, UtopiaRunning, UtopiaSetback, Complication, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaOwedOutcome1(Outcome, Owed, Prompted):
    ...

class UtopiaOwedOutcome2(Outcome, Owed, UtopiaCondition, Complication, Prompted):
    ...

class UtopiaClockOutcome1(Outcome, Clock, Note):
    ...

class UtopiaRollOutcome36(Outcome, UtopiaRoll, UtopiaCondition, UtopiaDefenses, UtopiaSetback, Complication, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome37(Outcome, UtopiaRoll, UtopiaRunning, UtopiaSetback, Complication, UtopiaCondition, UtopiaThreat, UtopiaItem, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaGoalOutcome2(Outcome, UtopiaGoal, UtopiaNpc, Deed, Thread, Prompted, Met):
    ...

class UtopiaLinkOutcome3(Outcome, Link, UtopiaNpc, Vacancy, UtopiaNews, Note):
    ...

class UtopiaRollOutcome38(Outcome, UtopiaRoll, Link, Thread, Clock, UtopiaSetback, Complication, Deed, UtopiaCondition, UtopiaGoal, UtopiaNpc, UtopiaThreat, UtopiaItem, Vacancy, UtopiaOvergrown, UtopiaNews, Prompted, Met):
    ...

class UtopiaOvergrownOutcome1(Outcome, UtopiaOvergrown, Note):
    ...

class UtopiaRollOutcome39(Outcome, UtopiaRoll, UtopiaCondition, UtopiaSetback, Complication, UtopiaThreat, UtopiaItem, UtopiaDefenses, UtopiaOvergrown, Link, UtopiaNpc, Met):
    ...

class UtopiaRollOutcome40(Outcome, UtopiaRoll, UtopiaThreat, UtopiaCondition, UtopiaSetback, Complication, Link, UtopiaNpc, UtopiaItem, UtopiaOvergrown, Met):
    ...

class UtopiaOutcome(Outcome, UtopiaFightRounds, UtopiaHackRounds, UtopiaRoll, UtopiaItem, UtopiaCode, UtopiaHack, Homebrew, UtopiaEnhanced, UtopiaCondition, UtopiaIncomeSource, UtopiaDefenses, UtopiaIdentity, Link, Alias, UtopiaMonetized, UtopiaLocation, UtopiaExpedition, Thread, UtopiaMaterials, UtopiaGoal, Clock, UtopiaFoe, UtopiaRunning, UtopiaNews, UtopiaChallenge, UtopiaCharacter, Deed, UtopiaFight, UtopiaFighter, UtopiaSystem, UtopiaNpc, UtopiaThreat, Complication, UtopiaSetback, UtopiaOvergrown, UtopiaInfection, Owed, Vacancy, EndingQuestion, UtopiaHackRound, Prompted, DiceNote, UtopiaExchange, UtopiaHeadlines, UtopiaLedger, UtopiaHeading, Met):
    ...

class UtopiaSetup(TypedDict, total=False):
    character: Text | None
    city: Text | None
    tension: Text | int | None
    special_rules: bool | None
    length: Literal['campaign', 'scenario', 'encounter'] | None
    leave_out: Text | Collection[Text] | None
    world: Literal['off', 'gentle', 'harsh'] | None
    packs: str | PathLike[str] | Collection[str | PathLike[str]]
    first_chapter: int
    story_so_far: str

class UtopiaCampaign(Campaign):
    @property
    def character(self) -> UtopiaCharacter: ...

    @property
    def characters(self) -> list[UtopiaCharacter]: ...

    @property
    def latest(self) -> UtopiaOutcome: ...

class GhostingConflictRounds(object):
    """The rounds of a conflict."""

    def attack(
        self,
        target: Text,
        *,
        skill: Text = '',
        weapon: Text = '',
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome1:
        """Harm someone, who rolls to defend. Each shift is a shift of stress."""

    def brace(
        self,
        weapon: Text,
        *,
        skill: Literal['Physique', 'Tech'] = 'Physique',
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome2:
        """Cancel a weapon's Recoil (against 2) or Strong Recoil (against 4) for the scene."""

    def concede(
        self,
        figure: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingDeedOutcome1:
        """Lose on your own terms, for 1 fate point and 1 more for each consequence taken here."""

    def create_advantage(
        self,
        aspect: Text,
        *,
        skill: Text,
        opposition: int = 2,
        against: Text = '',
        active: bool = False,
        their_skill: Text = '',
        cover: bool = False,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome1:
        """Make an aspect, or use one in play, for a free invoke; with style, two."""

    def deploy(
        self,
        device: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingExtraOutcome1:
        """A sapient robot or vehicle of yours joins the order. It costs no action."""

    def end_conflict(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Both sides stop fighting. Stress clears."""

    def find_weak_spot(
        self,
        target: Text,
        *,
        skill: Text,
        opposition: int = 2,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome2:
        """Overcome a foe's scale, so that an attack that was doubtful can work."""

    def foe_steals(
        self,
        foe: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """A quick foe steals the initiative, with one of the opposition's fate points."""

    def foe_turn(
        self,
        number: int = 0,
        *,
        target: Text = '',
        defense: Text = '',
        their_skill: Text = '',
        advantage: Text = '',
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome1:
        """The kit closes in and attacks for the foe who has the initiative. You roll to defend.

        With `advantage`, the foe tries to put that aspect on their target instead. In Python, give
        each turn its own `number`."""

    def full_defense(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Give up your action for +2 to defend until your next turn."""

    def grapple(
        self,
        target: Text,
        *,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome1:
        """Get a hold with Physique. The grappled cannot move, and can only attack with Fight."""

    def join_conflict(
        self,
        *,
        foes: Text | Collection[Text] = (),
        mob: Text = '',
        count: int = 1,
        quality: Literal['average', 'fair', 'good'] = 'fair',
        allies: Text | Collection[Text] = (),
        mob_skill: Text | None = None,
        scale: int = 0,
        zone: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingExtraOutcome2:
        """Add foes or allies to those who have yet to act this exchange."""

    def move(
        self,
        zone: Text,
        *,
        obstacle: int = 0,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome3:
        """One zone a turn is free. Further, or past an obstacle, is an overcome with Move."""

    def overcome(
        self,
        task: Text = '',
        *,
        skill: Text,
        opposition: int = 2,
        against: Text = '',
        active: bool = False,
        their_skill: Text = '',
        removes: Text = '',
        robs: Text = '',
        helps: Text = '',
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome4:
        """Get past an obstacle. A tie succeeds at a minor cost; style adds a boost.

        `against` names an NPC who rolls to oppose it. `removes` names the aspect that it clears."""

    def reload(
        self,
        weapon: Text = '',
        *,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome1:
        """Overcome with Shoot against 0, or 2 if it is Hard to Load. Outside a conflict, no roll."""

    def skip_turn(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Whoever has the initiative does nothing that needs a roll."""

    def steal_initiative(
        self,
        aspect: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Invoke an aspect to cut in before they roll. They still get their turn later."""

    def trigger(
        self,
        device: Text,
        *,
        skill: Text = '',
        opposition: int = 2,
        against: Text = '',
        active: bool = False,
        their_skill: Text = '',
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome5:
        """Overcome to deliver a grenade, stunner or missile. It then takes a turn of its own."""

class GhostingContestRounds(object):
    """The rounds of a contest."""

    def exchange(
        self,
        number: int = 0,
        *,
        skill: Text,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome6:
        """Both sides roll. The better scores 1, or 2 with style; a tie brings a twist.

        In Python, give each exchange its own `number`."""

class GhostingFateChallengeRounds(object):
    """The rounds of a fate challenge."""

    def tackle(
        self,
        task: Text = '',
        *,
        skill: Text,
        opposition: int | None = None,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome7:
        """Roll one task of the challenge; by default, the next."""

class GhostingRunRounds(object):
    """The rounds of a run."""

    def add_node(
        self,
        name: Text,
        *,
        links: Text | Collection[Text] = (),
        barrier: int = 2,
        hardening: int = 2,
        style: Literal['plain', 'attack', 'maze', 'flytrap', 'honeypot'] = 'plain',
        ic: Collection[Literal['green', 'red', 'grey', 'black']] = (),
        ic_rating: int = 2,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNodeOutcome1:
        """Add a node of your own to the net. Several colours of IC make one blended program."""

    def attack_program(
        self,
        target: Text,
        *,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome1:
        """Deal stress to IC, a rival hacker or the node itself. Whatever survives raises the alarm."""

    def break_free(
        self,
        number: int = 0,
        *,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome8:
        """Overcome the barrier or the IC that has you."""

    def cover_tracks(
        self,
        number: int = 0,
        *,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome1:
        """Beat this node's Hardening to end the alert. A trace cannot be undone."""

    def crack(
        self,
        node: Text,
        *,
        passcode: bool = False,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome8:
        """Overcome a node's barrier and move in. A tie gets in, but you are detected."""

    def exploit(
        self,
        task: Text,
        *,
        aspect: bool = False,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome8:
        """Make the node that you are in do something, against its Hardening."""

    def face_ic(
        self,
        number: int = 0,
        *,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome8:
        """Defend with Hack: green IC spots and traces, red distracts, grey captures, black attacks.

        In Python, give each its own `number`."""

    def jack_out(
        self,
        number: int = 0,
        *,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome8:
        """Disconnect. On alert, the best defender at hand rolls to stop you."""

    def probe(
        self,
        node: Text,
        *,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome8:
        """Study a node from outside, against its Hardening: its kind of barrier, and its IC."""

    def transfer(
        self,
        node: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Move to an open node, with no roll. On slow equipment, the system answers first."""

class Scene(GhostingConflictRounds, GhostingContestRounds, GhostingFateChallengeRounds, GhostingRunRounds, Chapter):
    """A scene, with its actions."""

    def abandon_challenge(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Leave the rest of the challenge undone."""

    def abandon_contest(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Let the other side have the contest."""

    def acquire(
        self,
        item: Text,
        *,
        owner: Text = '',
        robs: Text = '',
        care: int = 0,
        surgery: Literal['easy', 'usual', 'invasive'] | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingDeedOutcome2:
        """Gain gear with no roll, as loot or a gift. An `owner` gets it with no surgery."""

    def action_and_theme(
        self,
        question: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingPromptedOutcome1:
        """Answer an open question with an action and a theme, such as "Pawn a memory"."""

    def activate(
        self,
        item: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingAspectOutcome1:
        """Switch on its aspect for the scene. It takes no action, and has free invokes once a scene."""

    def add_aspect(
        self,
        name: Text,
        *,
        free: int = 0,
        lasting: bool = False,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingAspectOutcome1:
        """Note something that is true of the scene."""

    def add_table(
        self,
        name: Text,
        text: Text,
        *,
        columns: bool | None = None,
        heading: bool | None = None,
        rolls: bool | None = None,
        die: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingHomebrewOutcome1:
        """Add a random table from its text: a list, a Markdown table, or rows of a spreadsheet.

        The kit works out whether it has `columns`, whether its first line is a `heading`, whether its
        numbers are `rolls`, and its `die`, such as "2d6". Give any that it gets wrong."""

    def answer_card(
        self,
        card: Text,
        *,
        answer: int,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingLinkOutcome1:
        """Give answer 1, 2 or 3 to a card, given its id. One that opens an action takes `try_card`."""

    def ask_after(
        self,
        about: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingEndingQuestionOutcome1:
        """Put the ending's question about a thread or one of the cast in the story, for you to answer.

        With no name, it is the next one that has not been asked."""

    def assassinate(
        self,
        target: Text,
        *,
        method: Literal['sniping', 'poison', 'accident', 'blade'] = 'sniping',
        opposition: int = 3,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingChallengeOutcome1:
        """A challenge of planning, the kill and the escape, against someone who cannot fight back."""

    def begin(
        self,
        *,
        place: Text = '',
        aspects: Text | Collection[Text] = (),
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingAspectOutcome2:
        """Begin the scene, and set it if you like. Any action also begins it."""

    def buy(
        self,
        item: Text,
        *,
        skill: Literal['Resources', 'Contact', 'Tech', 'Steal'] = 'Resources',
        seller: Text = '',
        care: int = 0,
        surgery: Literal['easy', 'usual', 'invasive'] | None = None,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome9:
        """Overcome its cost: buy with Resources, borrow with Contact, build with Tech, or Steal.

        Restricted, Illegal and Military gear is harder to buy. An upgrade brings a moderate
        consequence, a step milder for each point of `care`, which adds to the cost."""

    def challenge(
        self,
        name: Text,
        *,
        tasks: Collection[Text],
        opposition: int = 2,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingChallengeOutcome2:
        """Something too big for one roll: an overcome for each task, each with its own skill."""

    def check_scene(
        self,
        expected: Text = '',
        *,
        pressure: Literal['calm', 'tense', 'wild'] = 'tense',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingPromptedOutcome1:
        """Find out whether a scene opens as you expect, with a difference, or after a random event.

        On a d100, it is as you expect 80% of the time if things are "calm", 60% if "tense" and 40% if
        "wild". A random event comes first 5%, 15% or 25% of the time."""

    def close(
        self,
        *,
        ending: Literal['scene', 'session', 'scenario', 'arc'] = 'scene',
        ticks: Mapping[str, bool] | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingAspectOutcome3:
        """Close the scene: stress, boosts and situation aspects clear.

        Ending a session, scenario or arc is also a minor, significant or major milestone.
        `ticks` maps the id of an unpaid cost to False, to be let off it."""

    def close_thread(
        self,
        thread: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Tie up a loose end."""

    def clue(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingPromptedOutcome1:
        """Turn up a clue. Most point to one of your own people, places or threads."""

    def command(
        self,
        task: Text = '',
        *,
        device: Text,
        skill: Text = '',
        opposition: int = 2,
        against: Text = '',
        active: bool = False,
        their_skill: Text = '',
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome2:
        """A device overcomes with a skill of its own: its effect, or any if it has sapience."""

    def compel(
        self,
        aspect: Text = '',
        *,
        complication: Text = '',
        answer: Literal['accept', 'refuse', 'withdraw'] | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """An aspect makes trouble. Accept for a fate point, or pay one to refuse.

        Withdrawing is free, for a compel that does not fit the scene."""

    def conflict(
        self,
        name: Text = '',
        *,
        foes: Text | Collection[Text] = (),
        mob: Text = '',
        count: int = 1,
        quality: Literal['average', 'fair', 'good'] = 'fair',
        allies: Text | Collection[Text] = (),
        mob_skill: Text | None = None,
        scale: int = 0,
        first: Literal['quickest', 'us', 'them'] = 'quickest',
        zones: Text | Collection[Text] = (),
        apart: int = 0,
        track: Literal['physical', 'mental', 'standing'] = 'physical',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingConflictOutcome1:
        """Face foes from the cast, a mob of nameless ones, or both."""

    def contest(
        self,
        name: Text,
        *,
        opposition: int = 2,
        against: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingContestOutcome1:
        """A chase, a race or a debate. The first side to three victories wins."""

    def create_character(
        self,
        name: Text,
        *,
        role: Text = '',
        pronouns: Text = '',
        look: Text = '',
        orientation: Literal['On the Edge', 'Sponsored', 'Revolutionary'] = 'On the Edge',
        high_concept: Text = '',
        trouble: Text = '',
        aspects: Text | Collection[Text] = (),
        cyberbody: bool = False,
        skills: Sequence[str] | Mapping[str, int] | None = None,
        stunts: Text | Collection[Text] = (),
        own_stunts: Collection[Mapping[str, object] | BaseModel] = (),
        gear: Text | Collection[Text] = (),
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingCharacterOutcome1:
        """Make a character, or name a role: Face, Fixer, Ghost, Hacker, Samurai or Tech.

        `skills` lists ten, best first, or maps names to ranks: one 4, two 3s, three 2s and four 1s.
        `role` starts from a ready-made character under a name of your own.
        Each stunt past the third costs 1 refresh."""

    def deal_card(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Deal one more Meanwhile card. In Python, `what_now()` does this and returns the card."""

    def declare(
        self,
        detail: Text,
        *,
        aspect: Text,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Spend a fate point to add a detail that one of your aspects makes plausible."""

    def deed(
        self,
        person: Text,
        verb: Literal['robbed', 'fought', 'spared', 'deceived', 'helped', 'paid', 'delivered', 'let down'],
        *,
        about: Text = '',
        serious: bool | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingDeedOutcome1:
        """Record something that you did to someone, which the rules could not see.

        Word of a `serious` deed travels further. All but deceived, helped and paid are, by default."""

    def defend(
        self,
        threat: Text = '',
        *,
        skill: Text,
        opposition: int = 2,
        track: Literal['physical', 'mental', 'standing'] = 'physical',
        active: bool = True,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome1:
        """Avoid harm from something that has no turn of its own. A failure's shifts are a hit."""

    def describe(
        self,
        person: Text,
        *,
        name: Text | None = None,
        role: Text | None = None,
        pronouns: Text | None = None,
        look: Text | None = None,
        want: Text | None = None,
        secret: Text | None = None,
        dead: bool | None = None,
        reroll: Literal['name', 'role', 'pronouns', 'look', 'want', 'secret'] | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Rename someone, which changes every mention, or set or roll one of their details.

        The kit never casts someone who is `dead`."""

    def design_gear(
        self,
        name: Text,
        *,
        category: Literal['weapon', 'armor', 'interface', 'upgrade', 'device', 'machine'] = 'weapon',
        text: Text = '',
        attack: Literal['Shoot', 'Fight'] | None = None,
        harm: Literal['ballistic', 'explosive', 'electrical', 'heat', 'laser', 'energy', 'toxin'] | None = None,
        benefits: Text | Collection[Text] = (),
        troubles: Text | Collection[Text] = (),
        drawbacks: Text | Collection[Text] = (),
        smart: bool = False,
        stunts: Text | Collection[Text] = (),
        skills: Mapping[str, int] = {},
        effect: Text = '',
        potency: int = 0,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingBlueprintOutcome1:
        """Add gear of your own to the catalog, to buy, build or acquire.

        1 ¤ pays for one trouble, one stunt and 5 skill points with a cap of 2. Each step up adds 1 ¤
        and each step down takes 1 off. `attack` makes it a weapon, and a gun has 2 ammo boxes."""

    def discard(
        self,
        item: Text,
        *,
        owner: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Lose, sell or remove one piece of gear."""

    def dismiss_card(
        self,
        card: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Put a card away, given its id. Nothing comes of it, and its arc ends."""

    def drop_clock(
        self,
        clock: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Put a clock away, filled or not."""

    def drop_pack(
        self,
        pack: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingHomebrewOutcome1:
        """Stop using a homebrew pack, or a table that was added."""

    def edit_aspect(
        self,
        aspect: Text,
        *,
        name: Text | None = None,
        free: int | None = None,
        hostile: int | None = None,
        lasting: bool | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Reword a situation aspect, boost or consequence, or set its free invokes."""

    def edit_npc(
        self,
        person: Text,
        *,
        template: Text | None = None,
        skills: Mapping[str, int] | None = None,
        style: Text | None = None,
        tech: Text | None = None,
        traits: Collection[Text] | None = None,
        scale: int | None = None,
        reputation: int | None = None,
        reroll: Literal['style', 'drive'] | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Change an NPC's numbers or aspects. Above `reputation` 0 they are an ally."""

    def end_story(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """End the story with the last week or scene that was closed. This one is its epilogue."""

    def face_machine(
        self,
        machine: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingExtraOutcome2:
        """A robot or vehicle joins the opposition, or starts a conflict."""

    def finish_job(
        self,
        job: Text,
        *,
        failed: bool = False,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingAspectOutcome4:
        """Close a job's thread. Unless you failed, its fee is a lasting aspect with a free invoke."""

    def fit(
        self,
        option: Text,
        *,
        subject: Text = '',
        replacing: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Fill a slot: a skillwire's program, or a capability of cybereyes or cyberears.

        `subject` is a program's language, topic or vehicle. A program that is `replacing` another
        works from the next scene."""

    def ghost_hack(
        self,
        change: Text,
        *,
        target: Text,
        depth: int = 1,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome1:
        """From inside their interface, put an aspect in a mind, against Will +1 or +2."""

    def hack(
        self,
        task: Text,
        *,
        opposition: int = 2,
        does: Literal['overcome', 'create advantage'] = 'overcome',
        attack_barrier: bool = False,
        active: bool = False,
        access: Literal['interface', 'dummy interface', 'electrodes', 'VR', 'keyboard'] | None = None,
        robs: Text = '',
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome2:
        """One quick hack, while the story is in the real world. A failure or a tie is detected."""

    def hack_device(
        self,
        owner: Text,
        *,
        device: Text = '',
        access: Literal['interface', 'dummy interface', 'electrodes', 'VR', 'keyboard'] | None = None,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome1:
        """Get inside a smart device, past its Barrier or else its Hardening, for an advantage."""

    def inspire(
        self,
        table: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingPromptedOutcome1:
        """Roll on any table, such as "job twists". One without a die repeats only once used up."""

    def jack_in(
        self,
        system: Text,
        *,
        security: Literal['commercial', 'private', 'corporate'] = 'commercial',
        size: int = 5,
        watcher: int | None = None,
        access: Literal['interface', 'dummy interface', 'electrodes', 'VR', 'keyboard'] | None = None,
        robs: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRunOutcome1:
        """Explore a net node by node. One that you have entered before is as you left it.

        Barriers are 1 to 3 in a commercial net, 4 to 6 in a private one, and 5 to 7 in a corporate
        one, which has a `watcher`. With `size=0`, lay it out yourself with add_node."""

    def link(
        self,
        source: Text,
        target: Text,
        label: Text = '',
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingLinkOutcome2:
        """Draw a labelled arrow from one member of the cast, or a character, to another.

        A pair can have several. From Python, a second link between one pair needs a `key=`."""

    def maintain(
        self,
        item: Text,
        *,
        skill: Literal['Resources', 'Tech'] = 'Resources',
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome2:
        """Overcome its cost with Resources or Tech, to clear its flaws."""

    def meet(
        self,
        name: Text = '',
        *,
        category: Literal['person', 'organization', 'place'] = 'person',
        template: Text = '',
        style: Text = '',
        drive: Text = '',
        ally: bool = False,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNpcOutcome1:
        """Add someone or somewhere to the sphere. Whatever you leave out is rolled.

        A person gets a template, style and drive; a place its six facets; an organization its
        business, Resources and three aspects. An `ally` can help with rolls and join conflicts."""

    def merge(
        self,
        duplicate: Text,
        *,
        into: Text,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingAliasOutcome1:
        """Fold a duplicate into someone else, who takes over their mentions, notes and links.

        The one who is kept keeps their own details, and takes the duplicate's where they have none."""

    def montage(
        self,
        task: Text = '',
        *,
        barrier: int = 3,
        hardening: int = 2,
        defenses: Text | Collection[Text] = (),
        active: bool = False,
        access: Literal['interface', 'dummy interface', 'electrodes', 'VR', 'keyboard'] | None = None,
        robs: Text = '',
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome9:
        """A whole run in one roll, against the highest barrier or Hardening. You choose any cost."""

    def open_thread(
        self,
        thread: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingJobOutcome1:
        """Note a loose end. It shows in every recap until it is closed."""

    def oracle(
        self,
        question: Text = '',
        *,
        likelihood: Literal['long shot', 'unlikely', 'even', 'likely', 'near certain'] = 'even',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingPromptedOutcome1:
        """Ask a yes-or-no question, on a d100. The oracle is the kit's own, not from the book.

        The chance of a yes is 10% for a "long shot", 25% if "unlikely", 50% if "even", 75% if "likely"
        and 90% if "near certain"."""

    def override(
        self,
        reason: Text = '',
        *,
        name: Text | None = None,
        pronouns: Text | None = None,
        look: Text | None = None,
        orientation: Literal['On the Edge', 'Sponsored', 'Revolutionary'] | None = None,
        high_concept: Text | None = None,
        trouble: Text | None = None,
        aspects: Collection[Text] | None = None,
        cyberbody: bool | None = None,
        skills: Mapping[str, int] | None = None,
        stunts: Collection[Text] | None = None,
        stress: Mapping[Literal['physical', 'mental', 'standing'], Collection[int]] | None = None,
        scale: int | None = None,
        refresh: int | None = None,
        fate_points: int | None = None,
        skill_points: int | None = None,
        out: bool | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Set anything on the sheet directly.

        `skills` and `stress` change only what they name: `stress={"physical": [2]}` marks that box."""

    def pick_person(
        self,
        *,
        category: Literal['person', 'organization', 'place'] = 'person',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingPromptedOutcome1:
        """Pick a person, an organization or a place from the sphere, each as likely as the next."""

    def pick_thread(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingPromptedOutcome1:
        """Pick an open thread, each as likely as the next."""

    def play_on(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Let a story that has ended go on."""

    def propose_compel(
        self,
        complication: Text,
        *,
        target: Text,
        refused: bool = False,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Pay a fate point to have someone else's aspect make trouble for them."""

    def raise_skill(
        self,
        skill: Text,
        *,
        also: Collection[Text] = (),
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Spend a skill point on a rank. No rank may hold more skills than the one below it."""

    def random_event(
        self,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingPromptedOutcome1:
        """Let something happen, most often to one of your own people, places, threads or clocks."""

    def ready(
        self,
        item: Text,
        *,
        stowed: bool = False,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Take gear out and put it first in line, or with `stowed` leave it behind."""

    def redraw_card(
        self,
        card: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Swap a card for another, given its id. One that came of a deed keeps its cause if it can."""

    def remove_aspect(
        self,
        aspect: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Take a situation aspect, boost or consequence out of play, with no roll."""

    def remove_npc(
        self,
        person: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Take someone out of the sphere, with their links. The story keeps their name."""

    def rename_aspect(
        self,
        aspect: Text,
        *,
        to: Text,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Reword one of your five aspects. The high concept waits for a major milestone.

        With `aspect=""` it fills the first that is still blank, at any time."""

    def rewire(
        self,
        first: Text,
        second: Text,
        *,
        now: bool = False,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingAspectOutcome1:
        """With an Alternate Skillwire, two skills trade ratings when this scene ends."""

    def roll(
        self,
        notation: Text,
        *,
        why: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingDiceNoteOutcome1:
        """Roll any dice, such as 2d10 + 3d6 - 1, 4d6kh3, 3d6! or d66, and note the result."""

    def run_clock(
        self,
        clock: Text,
        *,
        running: bool = True,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Have a clock fill one segment as each week or scene begins, or stop it doing so."""

    def run_script(
        self,
        script: Text,
        *,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome2:
        """Anyone can run it, at its author's Hack. It cannot hurt you, but a failure is traced."""

    def set_ammo(
        self,
        weapon: Text,
        *,
        left: int,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Set a weapon's ammo by hand."""

    def set_options(
        self,
        *,
        stress_boxes: int | None = None,
        gear_budget: int | None = None,
        extra_slots: int | None = None,
        sponsor_standing: bool | None = None,
        maintenance: bool | None = None,
        opposition_invokes: bool | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Switch optional rules on or off.

        `stress_boxes=1` or `0` is Ultra Deadly. `gear_budget` (times Resources) and `extra_slots`
        apply to new characters. `sponsor_standing` gives the Sponsored a third stress track."""

    def set_scene(
        self,
        place: Text = '',
        *,
        aspects: Text | Collection[Text] = (),
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingAspectOutcome2:
        """Say where you are and what is true there. A place from the sphere brings its aspects."""

    def set_world(
        self,
        world: Literal['off', 'gentle', 'harsh'],
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Turn the living world off, or make it gentle or harsh. It is the kit's own."""

    def settle(
        self,
        complication: Text = '',
        *,
        idea: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingOwedOutcome1:
        """Settle a complication, by default the oldest: with idea 1, 2 or 3, or in your own words."""

    def settle_at_a_cost(
        self,
        complication: Text = '',
        *,
        idea: int,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingOwedOutcome2:
        """Settle a complication with idea 1, 2 or 3, and pay the cost that goes with it."""

    def start_agenda(
        self,
        person: Text,
        *,
        segments: int = 6,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingClockOutcome1:
        """Have someone pursue what they want, on a clock that the living world moves."""

    def start_clock(
        self,
        clock: Text,
        *,
        segments: int = 6,
        running: bool = False,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingClockOutcome1:
        """Start a progress clock of 2 to 12 segments. A `running` one fills one each week or scene."""

    def strike_deed(
        self,
        deed: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingDeedOutcome1:
        """Strike a deed from the record, given its id. Everyone who had heard of it forgets."""

    def swap_skills(
        self,
        one: Text,
        other: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Swap the ranks of two skills, or replace an Average skill with one you lack."""

    def take_consequence(
        self,
        name: Text = '',
        *,
        severity: Literal['mild', 'moderate', 'severe'] = 'mild',
        track: Literal['physical', 'mental', 'standing'] = 'physical',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingAspectOutcome1:
        """Fill a consequence slot as a cost of something in the story."""

    def take_hit(
        self,
        cause: Text = '',
        *,
        shifts: int = 1,
        track: Literal['physical', 'mental', 'standing'] = 'physical',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingAspectOutcome1:
        """Absorb shifts of harm that the story deals, with no roll."""

    def take_job(
        self,
        job: Text = '',
        *,
        employer: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingJobOutcome2:
        """Hear two or three offers, or name a job yourself. It is a thread until you finish it."""

    def take_stunt(
        self,
        stunt: Text,
        *,
        replacing: Text = '',
        skill: Text | None = None,
        action: Literal['overcome', 'create advantage', 'attack', 'defend'] = 'overcome',
        when: Text = '',
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingNoteOutcome1:
        """Fill an empty slot, or at a milestone change a stunt or buy one for 1 refresh.

        For a stunt of your own, give its `skill`, `action` and `when`."""

    def tick(
        self,
        clock: Text,
        *,
        by: int = 1,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingLinkOutcome3:
        """Fill segments of a clock, or empty them with a negative number."""

    def treat(
        self,
        consequence: Text,
        *,
        healer: Text = '',
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome7:
        """Start a recovery with Bio, or Read for the mind. On yourself it is 2 harder."""

    def try_card(
        self,
        answer: Text = '',
        *,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome10:
        """Overcome what a Meanwhile card puts in the way. The roll decides what follows."""

    def unlink(
        self,
        link: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingLinkOutcome2:
        """Remove a link, given its id or what `link` returned."""

    def use_pack(
        self,
        pack: Text,
        *,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingHomebrewOutcome1:
        """Add a homebrew pack to the campaign: a .toml, .csv, .txt or .md file beside the notebook."""

    def write_barrier(
        self,
        name: Text = '',
        *,
        rating: int | None = None,
        attack: bool = False,
        rushed: bool = False,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome2:
        """Guard your interface. Given time, a plain barrier up to your Hack needs no roll."""

    def write_script(
        self,
        task: Text,
        *,
        system: Text,
        barrier: int = 3,
        hardening: int = 2,
        defenses: Text | Collection[Text] = (),
        active: bool = False,
        rushed: bool = False,
        blind: bool = False,
        roll_now: bool = False,
        using: Text | Collection[Text] = (),
        helpers: Text | Collection[Text] = (),
        bonus: int | None = None,
        who: Text | None = None,
        key: str | int | None = None,
        dice: Sequence[int] = (),
        force: bool = False,
    ) -> GhostingRollOutcome11:
        """Store a montage for later. It works on one system, until the scenario ends."""

class GhostingRollOutcome1(Outcome, GhostingRoll, GhostingAspect, Deed, GhostingJob, Prompted):
    ...

class GhostingRollOutcome2(Outcome, GhostingRoll, Complication, GhostingAspect, Deed, GhostingJob, Prompted):
    ...

class GhostingDeedOutcome1(Outcome, Deed, GhostingJob, Note):
    ...

class GhostingExtraOutcome1(Outcome, GhostingExtra, Note):
    ...

class GhostingNoteOutcome1(Outcome, Note):
    ...

class GhostingExtraOutcome2(Outcome, GhostingConflictRounds, GhostingExtra, GhostingConflict, Deed, GhostingJob, Link, GhostingNpc, Met):
    ...

class GhostingRollOutcome3(Outcome, GhostingConflictRounds, GhostingRoll, GhostingConflict, Complication, GhostingExtra, GhostingAspect, Deed, GhostingJob, Link, GhostingNpc, Prompted, Met):
    ...

class GhostingRollOutcome4(Outcome, GhostingRoll, Complication, Deed, GhostingJob, GhostingAspect, Prompted):
    ...

class GhostingRollOutcome5(Outcome, GhostingRoll, GhostingExtra, Complication, GhostingAspect, Deed, GhostingJob, Prompted):
    ...

class GhostingRollOutcome6(Outcome, GhostingRoll, Complication, Deed, GhostingJob, Prompted):
    ...

class GhostingRollOutcome7(Outcome, GhostingRoll, Deed, Complication, GhostingJob, GhostingAspect, Prompted):
    ...

class GhostingNodeOutcome1(Outcome, GhostingNode, GhostingIce, Note):
    ...

class GhostingRollOutcome8(Outcome, GhostingRoll, GhostingAspect, Complication, Deed, GhostingJob, Prompted):
    ...

class GhostingDeedOutcome2(Outcome, Deed, GhostingAspect, GhostingJob, Note):
    ...

class GhostingPromptedOutcome1(Outcome, Prompted):
    ...

class GhostingAspectOutcome1(Outcome, GhostingAspect, Note):
    ...

class GhostingHomebrewOutcome1(Outcome, Homebrew, Note):
    ...

class GhostingLinkOutcome1(Outcome, Link, GhostingJob, Clock, Deed, GhostingAspect, GhostingNpc, Vacancy, Met):
    ...

class GhostingEndingQuestionOutcome1(Outcome, EndingQuestion):
    ...

class GhostingChallengeOutcome1(Outcome, GhostingFateChallengeRounds, GhostingChallenge, Link, GhostingNpc, Met):
    ...

class GhostingAspectOutcome2(Outcome, GhostingAspect, GhostingNpc, Note):
    ...

class GhostingRollOutcome9(Outcome, GhostingRoll, GhostingAspect, Deed, Complication, GhostingJob, Prompted):
    ...

class GhostingChallengeOutcome2(Outcome, GhostingFateChallengeRounds, GhostingChallenge, Note):
    ...

class GhostingAspectOutcome3(Outcome, GhostingAspect, Link, GhostingJob, Clock, Owed, Deed, GhostingNpc, Vacancy, GhostingLedger, Prompted, Met):
    ...

class GhostingConflictOutcome1(Outcome, GhostingConflictRounds, GhostingConflict, GhostingExtra, Deed, GhostingJob, Link, GhostingNpc, Met):
    ...

class GhostingContestOutcome1(Outcome, GhostingContestRounds, GhostingContest, Note):
    ...

class GhostingCharacterOutcome1(Outcome, GhostingCharacter, Note):
    ...

class GhostingBlueprintOutcome1(Outcome, GhostingBlueprint, Note):
    ...

class GhostingAspectOutcome4(Outcome, GhostingAspect, Deed, GhostingJob, Note):
    ...

class GhostingRunOutcome1(Outcome, GhostingRunRounds, GhostingRun, GhostingNet, GhostingIce, Deed, GhostingNode, GhostingAspect, GhostingJob, Note):
    ...

class GhostingLinkOutcome2(Outcome, Link, Note):
    ...

class GhostingNpcOutcome1(Outcome, GhostingNpc, Met):
    ...

class GhostingAliasOutcome1(Outcome, Alias, Note):
    ...

class GhostingJobOutcome1(Outcome, GhostingJob, Note):
    ...

class GhostingDiceNoteOutcome1(Outcome, DiceNote):
    ...

class GhostingOwedOutcome1(Outcome, Owed, Prompted):
    ...

class GhostingOwedOutcome2(Outcome, Owed, GhostingAspect, Prompted):
    ...

class GhostingClockOutcome1(Outcome, Clock, Note):
    ...

class GhostingJobOutcome2(Outcome, GhostingJob, GhostingNpc, Met):
    ...

class GhostingLinkOutcome3(Outcome, Link, GhostingNpc, GhostingAspect, Vacancy, Note):
    ...

class GhostingRollOutcome10(Outcome, GhostingRoll, Link, GhostingJob, Clock, Complication, Deed, GhostingAspect, GhostingNpc, Vacancy, Met, Prompted):
    ...

class GhostingRollOutcome11(Outcome, GhostingRoll, GhostingScript, GhostingAspect, Deed, GhostingJob, Prompted):
    ...

class GhostingOutcome(Outcome, GhostingConflictRounds, GhostingContestRounds, GhostingFateChallengeRounds, GhostingRunRounds, GhostingRoll, GhostingNode, GhostingConflict, GhostingContest, GhostingBlueprint, Homebrew, GhostingRun, GhostingNet, Link, Alias, GhostingJob, Clock, GhostingScript, GhostingAspect, GhostingIce, GhostingChallenge, GhostingExtra, GhostingCharacter, Deed, Complication, GhostingNpc, Owed, Vacancy, EndingQuestion, Prompted, DiceNote, GhostingLedger, Met):
    ...

class GhostingSetup(TypedDict, total=False):
    character: Text | None
    world: Literal['off', 'gentle', 'harsh'] | None
    stress_boxes: int | None
    gear_budget: int | None
    extra_slots: int | None
    sponsor_standing: bool | None
    maintenance: bool | None
    opposition_invokes: bool | None
    packs: str | PathLike[str] | Collection[str | PathLike[str]]
    first_chapter: int
    story_so_far: str

class GhostingCampaign(Campaign):
    @property
    def character(self) -> GhostingCharacter: ...

    @property
    def characters(self) -> list[GhostingCharacter]: ...

    @property
    def latest(self) -> GhostingOutcome: ...

class AnyCharacter(UtopiaCharacter, GhostingCharacter):
    """The character of a campaign that may be of any game."""

class AnyOutcome(Outcome, UtopiaFightRounds, UtopiaHackRounds, UtopiaRoll, UtopiaItem, UtopiaCode, UtopiaHack, Homebrew, UtopiaEnhanced, UtopiaCondition, UtopiaIncomeSource, UtopiaDefenses, UtopiaIdentity, Link, Alias, UtopiaMonetized, UtopiaLocation, UtopiaExpedition, UtopiaMaterials, UtopiaGoal, Clock, UtopiaFoe, UtopiaRunning, UtopiaNews, UtopiaChallenge, UtopiaCharacter, Deed, UtopiaFight, UtopiaFighter, UtopiaSystem, UtopiaNpc, UtopiaThreat, Complication, UtopiaSetback, UtopiaOvergrown, UtopiaInfection, Owed, Vacancy, EndingQuestion, UtopiaHackRound, Prompted, DiceNote, UtopiaExchange, UtopiaHeadlines, UtopiaLedger, UtopiaHeading, Met, GhostingConflictRounds, GhostingContestRounds, GhostingFateChallengeRounds, GhostingRunRounds, GhostingRoll, GhostingNode, GhostingConflict, GhostingContest, GhostingBlueprint, GhostingRun, GhostingNet, GhostingJob, GhostingScript, GhostingAspect, GhostingIce, GhostingChallenge, GhostingExtra, GhostingCharacter, GhostingNpc, GhostingLedger):
    ...

class OtherCampaign(Campaign):
    @property
    def character(self) -> OtherCharacter: ...

    @property
    def characters(self) -> list[OtherCharacter]: ...

    @property
    def latest(self) -> OtherOutcome: ...
