"""The faces of a die."""

MOST_SIDES = 1000
FATE = 0
"""Stands for a Fate die wherever a die is given by its sides."""


def faces_of(sides: int) -> range:
    """The faces that a die can show."""
    return range(-1, 2) if sides == FATE else range(1, sides + 1)


def die_name(sides: int) -> str:
    """'d6', or 'dF'."""
    return "dF" if sides == FATE else f"d{sides}"
