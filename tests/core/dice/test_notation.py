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


@given(st.text("0123456789dDF%+- −<²٣", max_size=30) | st.text(max_size=30))
def test_any_text_rolls_or_is_refused(text):
    try:
        assert len(roll(text).faces) <= 1000
    except PlayError as error:
        assert str(error).endswith(".")  # noqa: PT017


def test_a_free_roll_in_a_campaign_is_kept(week):
    rolled = week.roll("2d10 + 3d6 - 1", dice=[1, 2, 3, 4, 5])
    assert (rolled.total, rolled.text) == (14, "2d10 + 3d6 - 1 = 14")
