"""An error says what a value must be in a player's words, and never in pydantic's."""

import re

import pytest
from pydantic import ValidationError

from tests.support.chapters import HEROES
from utopia_nb import PlayError
from utopia_nb.core.errors import explain
from utopia_nb.installed import find_game

JARGON = (
    r"(?i)input should|should (be|have|match)|valid (integer|string)|constrained-|function-\w+\["
)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"bravado": "lots"}, "bravado cannot be 'lots': it must be a whole number."),
        ({"bravado": -1}, "bravado cannot be -1: it must be at least 0."),
        ({"knowledge": ["rain", 3]}, "knowledge 2 cannot be 3: it must be text."),
    ],
)
def test_an_error_names_the_field_and_what_it_takes(week, given, message):
    with pytest.raises(PlayError, match=re.escape(message)):
        week.use_skill("the lock", skill="sneak", **given)


@pytest.mark.parametrize("name", HEROES)
def test_every_argument_of_every_rule_says_what_it_must_be(name):
    messages = set()
    for rule in find_game(name).rules.values():
        for value in ("x" * 2000, "", -(10**9), 2.5, [[]], {"a": []}):
            for field in rule.fields:
                try:
                    rule.model.model_validate({field: value})
                except ValidationError as error:
                    messages.update(explain(error).split("; "))
                except PlayError as error:
                    messages.add(str(error))
    assert len(messages) > 500
    assert [each for each in messages if re.search(JARGON, each)] == []
    assert [each for each in messages if "cannot be" in each and "must be" not in each] == []
