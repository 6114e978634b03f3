"""The errors a player can cause."""

from pydantic import ValidationError

from utopia_nb.core.text.quotes import unquoted


class PlayError(Exception):
    """Something the player can put right. The message names the cause and the fix."""

    def __init__(self, message: str = "") -> None:
        super().__init__(unquoted(message))

    def _render_traceback_(self) -> list[str]:
        """Have IPython show the message without a traceback."""
        return [f"PlayError: {self}"]


class RefusalError(PlayError):
    """A move against the rules, which `force=True` plays anyway."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason} To do it anyway, add force=True.")
        self.reason = unquoted(reason)


class RuleChangedError(PlayError):
    """A waiting action no longer runs the way it was saved."""

    def __init__(self) -> None:
        super().__init__(
            "The rules or content behind this choice changed while it waited. Restart the action,"
            " which keeps its dice: press Restart, or call .restart() on it."
        )


def shorten(value: object) -> str:
    """Quote a value for a message, however long it is."""
    text = unquoted(repr(value))
    return text if len(text) <= 60 else text[:57] + "..."


def explain(error: ValidationError) -> str:
    """Name the field and cause of each fault that pydantic found."""
    faults = []
    for fault in error.errors()[:5]:
        field = ".".join(str(part) for part in fault["loc"])
        cause = fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "missing":
            faults.append(f"{field} is missing")
        elif fault["type"] == "extra_forbidden":
            faults.append(f"{field} is not a known field")
        elif fault["type"] == "value_error":
            faults.append(f"{field}: {cause}" if field else cause)
        else:
            faults.append(f"{field} cannot be {shorten(fault['input'])} ({cause.lower()})")
    return "; ".join(faults) + "."
