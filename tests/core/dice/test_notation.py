import pytest
from hypothesis import given
from hypothesis import strategies as st

from utopia_nb import PlayError, roll


@pytest.mark.parametrize(
    ("notation", "low", "high"),
    [("2d4 + 1d2 - 1", 2, 9), ("D6", 1, 6), ("2dF", -2, 2), ("5 − d4", 1, 4), ("-3", -3, -3)],
)
def test_totals_span_exactly_their_range(notation, low, high):
    assert {roll(notation).total for _ in range(3000)} == set(range(low, high + 1))


@pytest.mark.parametrize(
    ("notation", "cause"),
    [
        ("2d10<", "'<'"),
        ("2d10 +", r"'\+'"),
        ("2d", "'d'"),
        ("2d6 3", "'3'"),
        ("1000000d6", "too many dice"),
        ("600d6 + 600d6", "too many dice"),
        ("(2d6", r"'\(2d6'"),
        ("2d6)", r"'\)'"),
        ("2d6,", "','"),
        ("2d6 [fire", r"'\[fire'"),
        ("2d6kh3", "cannot pick 3 of 2"),
        ("d1!", "cannot explode"),
        ("d0", "sides"),
        ("", "Write dice like"),
        ("1+" * 500, "at most 200"),
        (None, "Write dice like"),
        (["2d6"], "Write dice like"),
    ],
)
def test_bad_notation_names_its_cause(notation, cause):
    with pytest.raises(PlayError, match=cause):
        roll(notation)


@given(st.text("0123456789dDF%+-*(),!khl[]# −<²٣", max_size=30) | st.text(max_size=30))
def test_any_text_rolls_or_is_refused(text):
    try:
        assert len(roll(text).faces) <= 1000
    except PlayError as error:
        assert str(error).endswith(".")  # noqa: PT017


def test_a_free_roll_in_a_campaign_is_kept(week):
    rolled = week.roll("2d10 + 3d6 - 1", dice=[1, 2, 3, 4, 5])
    assert (rolled.total, rolled.text) == (14, "2d10 + 3d6 - 1 = 14")


@pytest.mark.parametrize(
    ("notation", "faces", "totals"),
    [
        ("d66", [3, 5], (35,)),
        ("4d6kh3", [1, 5, 2, 6], (13,)),
        ("4d6dl1", [1, 5, 2, 6], (13,)),
        ("2d20kl1", [17, 4], (4,)),
        ("2d20kh + 1", [17, 4], (18,)),
        ("3d6!", [6, 2, 6, 6, 1, 3], (24,)),
        ("2d6*10", [3, 4], (70,)),
        ("2d6 × 10 + 1", [3, 4], (71,)),
        ("2 * (1d6 + 1) - (d4 - 1)", [3, 4], (5,)),
        ("1d20, 1d2", [14, 2], (14, 2)),
        ("1d8 [fire] + 1d6[acid, 2d6]", [8, 1], (9,)),
        ("2d6 + 1 # extra damage, 1d4", [3, 4], (8,)),
    ],
)
def test_dice_as_people_type_them(week, notation, faces, totals):
    rolled = week.roll(notation, dice=faces)
    assert (rolled.totals or (rolled.total,), list(rolled.faces)) == (totals, faces)
    assert rolled.text == f"{notation} = {', '.join(map(str, totals))}"
    assert len(roll(notation).totals) == len(totals)


def test_a_d66_has_36_results():
    assert {roll("d66").total for _ in range(3000)} == {
        10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)
    }


def test_the_dice_that_do_not_count_are_marked(week):
    assert week.roll("4d6kh3", dice=[5, 1, 2, 6]).dropped == (1,)


def test_explosions_stop_at_the_limit_on_dice():
    assert len(roll("900d2!").faces) == 1000
