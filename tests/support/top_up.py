"""Keeps the random player's characters alive, rich and skilled enough to reach every rule."""

from tests.support.random_player import LazyClicker
from utopia_nb.core.content.entries import built_in, sections_of
from utopia_nb.installed import find_game


def gifts(*items):
    return [("acquire", {"item": item}) for item in items]


BRAWL = ("fight", {"foe": "Rook", "difficulty": 12})
BREAK_IN = ("hack", {"system": "a kiosk", "difficulty": 1})
HACKER = [("specialize", {"specialization": "Datajack"}), *gifts("Hacking Relay", "Virus")]
LOST_HACK = [
    ("complex_hack", {"system": "a bank", "security": "military"}),
    *[("hack_roll", {})] * 3,
    ("jack_out", {}),
]
FIREFIGHT = ("conflict", {"mob": "Guards", "count": 3, "first": "us"})
INFESTED = [
    ("jack_in", {"system": "Hive", "size": 0}),
    ("add_node", {"name": "Nest", "barrier": 0, "ic": ["grey", "black"]}),
    ("transfer", {"node": "Nest"}),
    ("exploit", {"task": "stir it up", "bonus": -20}),
]
OPENINGS = {
    "utopia": {
        "biohack": [*gifts("Data Stream", "Data Stream: Biohack"), BRAWL],
        "clear_hazard": [BRAWL, ("add_hazard", {"name": "Fire"})],
        "force_door": [*HACKER, BREAK_IN, ("run_program", {"program": "Virus"})],
        "kill_shot": [("specialize", {"specialization": "Duelist"}), BRAWL],
        "remove_virus": [*HACKER, *LOST_HACK * 3],
        "revive": [*gifts("Datawave Backup"), ("override", {"dead": True, "resources": 200})],
        "send_command": [*HACKER, BREAK_IN, ("backdoor", {"commands": ["Open"]})],
    },
    "ghosting": {
        "find_weak_spot": [
            ("meet", {"name": "Tank"}),
            ("edit_npc", {"person": "Tank", "scale": 2}),
            ("conflict", {"foes": ["Tank"]}),
        ],
        "brace": [*gifts("Super Auto"), ("override", {"cyberbody": False}), FIREFIGHT],
        "break_free": [*INFESTED, ("face_ic", {"bonus": -20})],
        "cover_tracks": [*INFESTED, ("face_ic", {"bonus": 20})],
        "deploy": [*gifts("Guardian L"), FIREFIGHT],
        "exploit": INFESTED[:-1],
        "face_ic": INFESTED,
        "maintain": [("set_options", {"maintenance": True})],
        "reload": [*gifts("Shotgun"), FIREFIGHT, ("set_ammo", {"weapon": "Shotgun", "left": 0})],
        "rewire": gifts("Alternate Skillwire"),
        "transfer": INFESTED[:-2],
        "trigger": [*gifts("Grenade", "Stunner", "EMP Mortar"), FIREFIGHT],
    },
}
"""What leads up to a rule that chance alone seldom makes possible."""


def entries(game, section):
    return built_in(find_game(game)).all(sections_of(find_game(game))[section])


class TopUp:
    """What it plays does not count as played by the random player."""

    def __init__(self, player):
        self.player, self.random = player, player.random
        self.game = player.game.session.game.name

    def grant(self, rule, who=None, /, **args):
        ui = LazyClicker(self.player.game)
        ui.show(who=who)
        ui.send({"do": "play", "rule": rule, "args": args, "force": True})
        assert "no argument" not in ui.notice, ui.notice
        while prompt := self.player.game.prompt:
            self.player.answer(ui, prompt.suggested)

    def any(self, section):
        return self.random.choice(entries(self.game, section)).name

    def found(self, number):
        """Add company, and special rules. Over the campaigns, each meets each pregen."""
        for _ in range(self.random.choice([0, 0, 1, 2])):
            self.grant("create_character", name=self.any("pregens"))
        if self.game == "ghosting":
            return
        if self.random.random() < 0.3:
            build = {"origin": self.any("origins"), "specialization": self.any("specializations")}
            self.grant("create_character", name="Sam", **build)
        specials = entries("utopia", "special")
        in_turn = specials[number // len(entries("utopia", "pregens")) % len(specials)]
        for special in (in_turn, *self.random.sample(specials, 2)):
            self.grant("switch_on", name=special.name)

    def provide(self):
        """Before a chapter. Sometimes it gives nothing, so that want and death are played too."""
        for character in self.player.game.session.present():
            if self.random.random() < 0.7:
                getattr(self, self.game)(character.id)
        rare = [name for name in OPENINGS[self.game] if self.player.played[name] < 3]
        if rare and self.random.random() < 0.3:
            self.grant("begin")
            for rule, args in OPENINGS[self.game][self.random.choice(rare)]:
                self.grant(rule, **args)

    def utopia(self, who):
        skills = {self.any("skills"): self.random.randint(2, 6) for _ in range(3)}
        means = {"resources": self.random.choice([5, 60, 400]), "skill_points": 12, "bravado": 3}
        self.grant("override", who, dead=False, wounds=[], danger=1, skills=skills, **means)
        if self.random.random() < 0.4:
            self.grant("begin", who)
            self.grant("acquire", who, item=self.any("items"))
            if self.random.random() < 0.3:
                self.grant("specialize", who, specialization=self.any("specializations"))

    def ghosting(self, who):
        self.grant("override", who, out=False, fate_points=self.random.randint(0, 5))
        if self.random.random() < 0.3:
            self.grant("acquire", who, item=self.any("gear"), care=2)
