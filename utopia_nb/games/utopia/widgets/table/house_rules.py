"""The house rules as the Table tab offers them."""

from typing import NamedTuple


class Switch(NamedTuple):
    """A house rule: its heading, and each setting's label and meaning, the default first."""

    title: str
    settings: dict[str, tuple[str, str]]


SWITCHES = {
    "ties": Switch(
        "Ties",
        {
            "fail": ("Fail", "A roll must beat the difficulty."),
            "succeed": ("Succeed", "Matching the difficulty is enough."),
        },
    ),
    "bravado_timing": Switch(
        "Bravado",
        {
            "any time": ("Any time", "Before the roll, or a die at a time after a failure."),
            "declare first": ("Declare first", "Only before the dice are thrown."),
        },
    ),
    "double_tens": Switch(
        "Double 10s",
        {
            "one crit": ("One crit", "A success has one crit, however many 10s it shows."),
            "a crit each": ("A crit each", "Every 10 on a success buys a crit."),
        },
    ),
    "danger_stacking": Switch(
        "A risky week's danger",
        {
            "stacks": ("Stacks", "Its +1 comes on top of pushes and skims."),
            "overlaps": ("Overlaps", "Its +1 is waived if you have already added danger."),
        },
    ),
    "barter_rounding": Switch(
        "Barter rounds up",
        {
            "discount": ("The discount", "Haggling takes a price of 7 down to 5."),
            "price": ("The price", "Haggling takes a price of 7 down to 6."),
        },
    ),
}
