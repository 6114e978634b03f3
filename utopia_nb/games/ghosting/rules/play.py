"""The play object that every rule of Ghosting the Edge is given."""

from typing import Any, cast

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.state.records import Calendar
from utopia_nb.games.ghosting.game import GAME
from utopia_nb.games.ghosting.rules.characters.figures import Character, Extra, Figure, Npc
from utopia_nb.story.world.turn import begin_chapter


class GhostingPlay(Play):
    """A play that knows the acting character."""

    @property
    def character(self) -> Character:
        """The acting character as they are now."""
        if self.who is None:
            raise PlayError("Nobody is on the run yet. Make someone with create_character.")
        return self.state.get(Character, self.who)

    @property
    def crew(self) -> list[Character]:
        """The characters who have not retired."""
        return [each for each in self.state.all(Character) if each.retired is None]

    def update(self, **fields: Any) -> Character:
        """Change the acting character's sheet."""
        return self.change(self.character, **fields)

    def figure(self, name: str) -> Figure:
        """The character, NPC or extra with this name, or any figure by its id."""
        stored = self.state.stored(name) if self.state.has(name) else None
        if stored and issubclass(model := GAME.model(stored.kind), Figure):
            return stored.view(model)
        extras = self.state.all(Extra)
        stood_for = {each.member for each in extras}
        npcs = (each for each in self.state.all(Npc) if each.id not in stood_for)
        among = (*self.state.all(Character), *extras, *npcs)
        return self.named(cast("type[Figure]", Npc), name, among)

    def admit(self, rule: Rule) -> None:
        """The first action of a scene begins it."""
        if rule.timing == "action" and self.character and not self.settings(Calendar).begun:
            self.require(not self.settings(Calendar).ended, "The story has ended. Play on first.")
            self.change(self.settings(Calendar), begun=True, ended=False)
            begin_chapter(self)
        admitting(self, rule)


admitting: Hook[[GhostingPlay, Rule], None] = Hook()
"""Before any rule runs."""


GAME.play = GhostingPlay
rule = GAME.rule
