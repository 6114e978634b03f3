"""Stress, consequences and being taken out."""

from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from utopia_nb.core.content.effects import gather
from utopia_nb.core.names import plural
from utopia_nb.core.state.prompts import Option
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect, Severity
from utopia_nb.games.ghosting.rules.characters.figures import Character, Extra, Figure, Npc, Track
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.effects import StressBoxes, sources_of
from utopia_nb.games.ghosting.rules.scenes.options import Options

ABSORBS: dict[Severity, int] = {"mild": 2, "moderate": 4, "severe": 6}
HEALS_OVER: dict[Severity, str] = {"mild": "scene", "moderate": "session", "severe": "scenario"}
EXTREME = 8
STANDING_BOXES = 2
TAKEN_OUT = "taken out"


@dataclass
class Hit:
    """Shifts of harm."""

    shifts: int
    track: Track = "physical"
    hostile: bool = True
    """It came from the opposition, who get the free invoke on a consequence."""
    worse: bool = False
    """A consequence lands a step more severe, if that slot is open."""
    zone: bool = False
    """It covers a zone, so what drops one of a mob drops them all."""


class Soak(NamedTuple):
    """One way to absorb a hit: a box (or 0), and consequences."""

    box: int
    slots: tuple[Severity, ...]
    extreme: bool = False

    @property
    def name(self) -> str:
        """As the player chooses it: 'box 2 + mild'."""
        box = [f"box {self.box}"] if self.box else []
        return " + ".join([*box, *self.slots, *["extreme"] * self.extreme])

    @property
    def label(self) -> str:
        """As its button has it: 'Box 2 + mild consequence'."""
        return self.name.capitalize() + " consequence" * bool(self.beyond_box)

    @property
    def beyond_box(self) -> int:
        """What its consequences absorb."""
        return sum(ABSORBS[slot] for slot in self.slots) + EXTREME * self.extreme


def tracks_of(play: GhostingPlay, figure: Figure) -> dict[Track, int]:
    """How many boxes each of a figure's tracks has."""
    options = play.settings(Options)
    if figure.boxes is None:
        physique, will = figure.rating("Physique"), figure.rating("Will")
        tracks: dict[Track, int] = {
            "physical": options.stress_boxes + (physique >= 4) + (physique >= 6),
            "mental": options.stress_boxes + (will >= 4),
        }
    else:
        tracks = {"physical": figure.boxes, "mental": figure.boxes}
    sponsored = isinstance(figure, Character) and figure.orientation == "Sponsored"
    if sponsored and options.sponsor_standing:
        tracks["standing"] = STANDING_BOXES
    for each in gather(sources_of(play, figure), StressBoxes, ()):
        tracks[each.effect.track] = tracks.get(each.effect.track, 0) + each.effect.amount
    return tracks


def consequences_of(play: GhostingPlay, figure: Figure) -> list[Aspect]:
    """The consequences that a figure carries."""
    return [a for a in play.state.all(Aspect) if a.severity and a.on == figure.id]


def open_slots(play: GhostingPlay, figure: Figure) -> list[Severity]:
    """A character has all three consequence slots, an NPC a mild one, and an extra none."""
    count = 3 if isinstance(figure, Character) else int(isinstance(figure, Npc))
    filled = [aspect.severity for aspect in consequences_of(play, figure)]
    return [slot for slot in list(ABSORBS)[:count] if slot not in filled]


def _open_boxes(play: GhostingPlay, figure: Figure, track: Track) -> list[int]:
    boxes = range(1, tracks_of(play, figure).get(track, 0) + 1)
    return [box for box in boxes if box not in figure.stress.get(track, ())]


def _soaks(play: GhostingPlay, figure: Figure, hit: Hit) -> list[Soak]:
    """Each way to absorb a hit that wastes nothing, gentlest first."""
    boxes, slots = [0, *_open_boxes(play, figure, hit.track)], open_slots(play, figure)
    groups = [group for size in range(4) for group in combinations(slots, size)]
    can_break = isinstance(figure, Character) and not figure.extreme and figure.aspects
    found: list[Soak] = []
    for extreme in (False, True) if can_break else (False,):
        for group in groups:
            left = hit.shifts - Soak(0, group, extreme).beyond_box
            box = next((box for box in boxes if box >= left), None)
            if box is not None and not any(
                other.box <= box and set(other.slots) <= set(group) for other in found
            ):
                found.append(Soak(box, group, extreme))
        if found:
            break
    return sorted(found, key=lambda soak: (soak.beyond_box, soak.box))


def harm(play: GhostingPlay, victim: Figure, hit: Hit) -> int:
    """Have a figure absorb a hit or be taken out. Returns how many consequences it took."""
    victim = play.figure(victim.id)
    soaks = {soak.name: soak for soak in _soaks(play, victim, hit)}
    answer = next(iter(soaks), TAKEN_OUT)
    if isinstance(victim, Character):
        offers = [
            Option(name=name, label=soak.label, hint=_hint(soak)) for name, soak in soaks.items()
        ]
        offers.append(Option(name=TAKEN_OUT, hint="The opposition decides what becomes of you."))
        question = f"{victim.name} takes {plural(hit.shifts, f'{hit.track} shift')}. Absorb it how?"
        answer = play.ask("absorb", question, offers, TAKEN_OUT if "extreme" in answer else answer)
    if answer == TAKEN_OUT:
        _fall(play, victim, hit)
        return 0
    soak = soaks[answer]
    if soak.box:
        marked = sorted((*victim.stress.get(hit.track, ()), soak.box))
        play.change(victim, stress={**victim.stress, hit.track: marked})
        play.remark(f"{victim.name}: {hit.track} stress box {soak.box}", "effect")
    for slot in reversed(soak.slots):
        harsher = [s for s in open_slots(play, victim) if ABSORBS[s] == ABSORBS[slot] + 2]
        suffer(play, victim, harsher[0] if hit.worse and harsher else slot, hit)
    if soak.extreme:
        _break(play, play.state.get(Character, victim.id), hit)
    return len(soak.slots) + soak.extreme


def _hint(soak: Soak) -> str:
    if soak.extreme:
        return "It replaces one of your aspects for good."
    if soak.slots:
        return f"Once treated, it takes a {HEALS_OVER[soak.slots[-1]]} to clear."
    return "Stress clears afterwards."


def _wound_name(play: GhostingPlay, severity: str, track: Track) -> str:
    held = [aspect.name for aspect in play.state.all(Aspect)][-5:]
    return play.consult(f"{severity} {track} consequences", skip=held).text


def suffer(play: GhostingPlay, victim: Figure, slot: Severity, hit: Hit, name: str = "") -> Aspect:
    """Fill a consequence slot. Whoever dealt the hit gets a free invoke."""
    aspect = play.create(
        Aspect,
        who=None,
        name=name or _wound_name(play, slot, hit.track),
        category="consequence",
        on=victim.id,
        severity=slot,
        track=hit.track,
        **{"hostile" if hit.hostile else "free": int(hit.shifts > 0)},
    )
    play.remark(f"{victim.name} takes a {slot} consequence: {aspect.name}", "warning")
    return aspect


def _break(play: GhostingPlay, victim: Character, hit: Hit) -> None:
    offers = [
        Option(name=name) for name in dict.fromkeys((victim.trouble, *victim.aspects)) if name
    ]
    lost = play.ask("extreme", "Which aspect does the extreme consequence replace?", offers)
    name = f"Never the Same: {_wound_name(play, 'severe', hit.track)}"
    aspects = [name if aspect == lost else aspect for aspect in victim.aspects]
    trouble = name if victim.trouble == lost else victim.trouble
    play.change(victim, extreme=True, aspects=aspects, trouble=trouble)
    play.create(Aspect, who=None, name=name, on=victim.id, hostile=1)
    play.remark(f"{victim.name} takes an extreme consequence: {lost} becomes {name}", "warning")


def _fall(play: GhostingPlay, victim: Figure, hit: Hit) -> None:
    """In a mob one member falls, and the spare shifts carry to the next."""
    members = victim.members if isinstance(victim, Extra) else 1
    spare = hit.shifts - max(_open_boxes(play, victim, hit.track), default=0) - 1
    more, spare = divmod(max(0, spare), tracks_of(play, victim).get(hit.track, 0) + 1)
    left = members - 1 - more
    if left < 1 or hit.zone:
        take_out(play, victim)
        return
    play.change(victim, members=left, stress={})
    play.remark(f"{victim.name}: {1 + more} down, {left} left", "effect")
    if spare:
        harm(play, victim, Hit(spare, hit.track, hit.hostile))


def take_out(play: GhostingPlay, victim: Figure) -> None:
    """Take a figure out of the scene."""
    play.change(victim, out=True)
    play.remark(f"Taken out: {victim.name}", "warning")
