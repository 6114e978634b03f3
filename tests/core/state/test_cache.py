"""A cached answer lasts exactly as long as its version."""

from utopia_nb.core.state.cache import any_change, cached
from utopia_nb.core.state.cast import Person
from utopia_nb.games.utopia.rules.gear.items import working


def test_a_query_runs_once_for_each_argument_and_character_until_something_changes(game, week):
    week.create_character("Idara", who="Dillion")
    asked = []
    query = cached(any_change)(lambda _, word: asked.append(word))
    first, second = (game.session.look(each.id) for each in game.characters)
    for play, word in [(first, "a"), (first, "a"), (first, "b"), (second, "a"), (first, "a")]:
        query(play, word)
    assert asked == ["a", "b", "a"]
    week.meet("Kai", who="Dillion")
    query(first, "a")
    assert len(asked) == 4


def test_a_kind_and_a_chapter_have_versions_of_their_own(game, week):
    state = game.session.history.state
    before = [state.version(each) for each in (Person.kind, 1, "item", 2)]
    week.meet("Kai")
    after = [state.version(each) for each in (Person.kind, 1, "item", 2)]
    assert [a != b for a, b in zip(before, after, strict=True)] == [True, True, False, False]


def test_cached_gear_follows_undo_and_redo(game):
    def count():
        return len(working(game.session.look(), "Shotgun"))

    counts = [count()]
    loot = game.week(1).acquire("Shotgun")
    for step in (loot.undo, loot.redo):
        counts.append(count())
        step()
    assert [*counts, count()] == [0, 1, 0, 1]
