"""Ghosting the Edge as a game of the core, and the play object that its rules receive."""

from typing import Any

from utopia_nb.core.errors import PlayError
from utopia_nb.core.play import Play
from utopia_nb.core.records import Calendar
from utopia_nb.core.rules import Game, Rule
from utopia_nb.games.ghosting.figures import Character, Extra, Figure, Npc

GROUPS = ("Act", "Aspects", "Set pieces", "Conflict", "Hacking", "Gear", "Recovery", "Milestone")


class GhostingPlay(Play):
    """A play that knows the acting character."""

    @property
    def character(self) -> Character:
        """The acting character as they are now."""
        if self.who is None:
            raise PlayError("Nobody is on the run yet. Make someone with create_character.")
        return self.state.get(Character, self.who)

    def update(self, **fields: Any) -> Character:
        """Change the acting character's sheet."""
        return self.change(self.character, **fields)

    def figure(self, name: str) -> Figure:
        """The character, NPC or extra with this name, or any figure by its id."""
        stored = self.state.records.get(name)
        if stored and issubclass(model := GAME.model(stored.kind), Figure):
            return stored.view(model)
        among = (*self.state.all(Character), *self.state.all(Extra), *self.state.all(Npc))
        return self.figure(self.named(Npc, name, among).id)  # type: ignore[arg-type]

    def admit(self, rule: Rule) -> None:
        """The first action of a scene begins it."""
        if rule.timing == "action" and self.character:
            self.change(self.settings(Calendar), begun=True)


GAME = Game("ghosting", "scene", GhostingPlay, GROUPS)
rule = GAME.rule
