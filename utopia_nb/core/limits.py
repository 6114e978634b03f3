"""The one check of the numbers that odds are asked about."""

from utopia_nb.core.errors import PlayError, shorten


def check_counts(most: int = 100, least: int = 0, /, **counts: object) -> None:
    """Refuse whatever is not a whole number from `least` to `most`."""
    for name, count in counts.items():
        if type(count) is not int or not least <= count <= most:
            raise PlayError(
                f"{name} is a whole number from {least} to {most}, not {shorten(count)}."
            )
