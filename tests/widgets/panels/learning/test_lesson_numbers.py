"""The numbers that a learner reads in a question are those that the kit plays."""

import re

import pytest

from utopia_nb.widgets.panels.learning.course import scripts

QUESTIONS = [(name, n) for name, script in scripts().items() for n in range(len(script.questions))]
FUDGE = {"+": 1, "0": 0, "−": -1}


def said(pattern, text):
    return [int(number) for number in re.findall(pattern, text)]


@pytest.mark.parametrize(("lesson", "number"), QUESTIONS)
def test_a_question_plays_what_it_asks(lesson, number):
    question = scripts()[lesson].questions[number]
    ask, dice = question.ask.replace("*", ""), [*question.calls[-1].dice]
    args = {name: value for call in question.calls for name, value in call.args.items()}
    wordings = {
        (
            "difficulty",
            "opposition",
            "barrier",
        ): r"(?i)(?:against|same|fixed| of|ty is|ty=) ?\+?(\d+)",
        ("danger",): r"danger (\d+)",
        ("shifts",): r"(\d+)-shift",
    }
    for names, wording in wordings.items():
        played = [args[name] for name in names if name in args]
        if played and said(wording, ask):
            assert said(wording, ask)[:1] == played
    if pair := re.search(r"(?:show|rolls) (\d+) and (\d+)", ask):
        assert dice == [int(pair[1]), int(pair[2])]
    if faces := re.search(r"show ([+−0](?: [+−0]){3})", ask):
        [rolled] = [call.dice for call in question.calls if call.dice]
        assert [*rolled] == [FUDGE[face] for face in faces[1].split()]
    if "dice=" in ask:
        assert f"dice={dice}" in ask
    for total in said(r"total (?:only )?(\d+)", ask):
        assert total in (sum(dice), sum(dice[:-1]))  # The last may be for what follows the roll.
    for label, value in question.options.items():
        for shown in said(r"^(?:At )?(\d+)(?:$|:| shift)", label):
            assert abs(value) == shown
