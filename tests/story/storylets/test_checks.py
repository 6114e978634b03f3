import re

import pytest

from tests.support.paths import ROOT
from utopia_nb.cli import main
from utopia_nb.core.content.entries import built_in
from utopia_nb.installed import find_game
from utopia_nb.story.storylets.checks import mistakes
from utopia_nb.story.storylets.entries import Storylet

PAGE = (ROOT / "docs/reference/storylets.md").read_text("utf-8")
SAMPLE = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]


def run(tmp_path, capsys, command, text):
    (path := tmp_path / "mine.toml").write_text(text, "utf-8")
    return main([command, str(path)]), capsys.readouterr().out


def test_the_manuals_sample_checks_and_proofreads(tmp_path, capsys):
    assert run(tmp_path, capsys, "check", SAMPLE)[0] == 0
    status, out = run(tmp_path, capsys, "proofread", SAMPLE)
    assert status == 0
    assert "The Herons have sent you an invoice" in out
    assert "Rasa has sent you an invoice" in out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{victim has} sent", "{victm has} sent", "no role called 'victm'. Did you mean 'victim'?"),
        ("{victim has} sent", "{victim have} sent", "write the verb as it goes with 'she'"),
        ("{victim has} sent", "{victim.__class__} sent", "is not a placeholder"),
        ("{victim.they has}", "{victim.they} has", "is wrong for 'they'"),
        ("{victim.they has}", "{victim.thier}", "Did you mean 'their'"),
        ('"bargain"', '"bargin"', "answers 2 try: There is no approach called 'bargin'"),
        ("never take?", "never take.", "question: end it with a question mark"),
        ('patient.", then', 'patient.", cost = "harm", then', "without a click"),
        ('then = "The Debt Changes Hands"', 'then = "The Debt"', "no storylet called 'The Debt'"),
        ("sequel = true", "", "needs sequel = true"),
        ('thread = "What you', 'then = "The Debt Changes Hands", thread = "', "An arc must end"),
        ('"robbed", ', '"helped", ', "'helped' does not go with 'wronged'"),
        ('cooler = "victim"', 'close = "victim"', "must be a role for a thread"),
        ('tone = "threat"', 'tone = "grim"', "tone cannot be 'grim'"),
        ('tone = "threat"', 'tone = "threat"\ntopics = ["violance"]', "Did you mean 'violence'"),
        ('try = "bargain"', 'try = "bargain"\ngain = "money"', "put it under win or lose"),
        ('cost = "money"', 'cost = "money"\ngain = "money"', "would only undo the cost"),
    ],
)
def test_each_mistake_has_a_message(tmp_path, capsys, old, new, message):
    status, out = run(tmp_path, capsys, "check", SAMPLE.replace(old, new, 1))
    assert status == 1
    assert message in out


@pytest.mark.parametrize("game", ["utopia", "ghosting"])
def test_the_kits_own_storylets_have_no_mistakes(game):
    content = built_in(find_game(game))
    for storylet in content.all(Storylet):
        assert not list(mistakes(storylet, content)), storylet.name
        assert all(content.get(Storylet, name) for name in storylet.sequels), storylet.name
