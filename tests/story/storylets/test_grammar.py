import pytest

from utopia_nb.core.text.quotes import Quote
from utopia_nb.story.storylets.grammar import Castee, filled, plural_verb

SENTENCE = "{x waits}. {x.they is} sure {x.they:has} won {x's} bet {x.themself}."


@pytest.mark.parametrize(
    ("castee", "expected"),
    [
        (("Rasa", "person", "she/her"), "Rasa waits. She is sure has won Rasa's bet herself."),
        (("Kit", "person", ""), "Kit waits. They are sure have won Kit's bet themself."),
        (("Janos", "person", "He/they"), "Janos waits. He is sure has won Janos's bet himself."),
        (
            ("The Herons", "organization", ""),
            "The Herons wait. They are sure have won the Herons' bet themselves.",
        ),
        (
            ("Ninefold Logistics", "organization", ""),
            "Ninefold Logistics waits. They are sure have won Ninefold Logistics's bet themselves.",
        ),
        (
            ("Sons of Ash", "organization", ""),
            "Sons of Ash wait. They are sure have won Sons of Ash's bet themselves.",
        ),
        (("The Drip", "place", ""), "The Drip waits. It is sure has won the Drip's bet itself."),
    ],
)
def test_pronouns_verbs_and_articles_agree(castee, expected):
    assert filled(SENTENCE, {"x": Castee("", *castee)}, "week") == expected


def test_verbs():
    pairs = "is are, Has Have, doesn't don't, wasn't weren't, tries try, lies lie, pays pay,"
    pairs += " watches watch, goes go, misses miss, fixes fix, loses lose, freezes freeze"
    for singular, plural in map(str.split, pairs.split(",")):
        assert plural_verb(singular) == plural


def test_a_title_is_quoted_and_needs_no_second_stop():
    cast = {"t": Castee("", "Who paid?", "thread")}
    assert filled("Ask {t}. {chapter} 2.", cast, "scene") == "Ask “Who paid?” Scene 2."


def test_a_name_stays_a_reference_and_its_braces_stay_text():
    name = Quote.of("abc/name", "The {x.them} Gang")
    assert filled("Pay {x}.", {"x": Castee("", name)}, "week") == f"Pay {name}."
