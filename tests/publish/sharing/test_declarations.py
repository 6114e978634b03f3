"""Every field says who may see it, and one that does not is never shared."""

import pytest

from tests.support.chapters import HEROES
from utopia_nb.core.state.records import MODELS, Record, Words
from utopia_nb.core.text.visibility import Visibility, visibility_of
from utopia_nb.installed import find_game
from utopia_nb.publish.sharing.shared_copy import cleaned


@pytest.mark.parametrize("name", HEROES)
def test_every_field_and_argument_declares(name):
    game = find_game(name)
    declared = [(kind, game.visibility(kind)) for kind in MODELS]
    declared += [(rule.name, rule.visibility) for rule in game.rules.values()]
    fields = {f"{owner}.{n}": each for owner, found in declared for n, each in found.items()}
    assert len(fields) > 300
    assert [field for field, each in fields.items() if each is Visibility.UNDECLARED] == []


@pytest.mark.parametrize("annotation", [str, list[str], dict[Words, str], object])
def test_text_of_a_bare_type_is_undeclared(annotation):
    model = type("Diary", (Record,), {"__annotations__": {"code": annotation}})
    assert visibility_of(model.model_fields["code"]) is Visibility.UNDECLARED


def test_what_declares_nothing_is_not_shared(game, week):
    mao = week.meet("Mao")
    fact = {"fact": "changed", "id": mao.id, "who": None, "fields": {"diary": "UNSAID-field"}}
    step = {"rule": "describe", "chapter": 1, "who": None, "facts": [fact]}
    with game.session.transaction():
        game.session.append(
            "play", step | {"args": {"mood": "UNSAID-argument"}, "extra": "UNSAID-step"}
        )
    assert game.path.read_text("utf-8").count("UNSAID") == 3
    shared = cleaned(game.session).content.decode()
    assert ("UNSAID" in shared, "Mao" in shared) == (False, True)
