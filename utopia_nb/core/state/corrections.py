"""Values set by hand. The story tells several in a row as one line, or as none if they cancel."""

from collections.abc import Iterable

from utopia_nb.core.state.records import Note, Sentence


class Correction(Note):
    """A line that says how one value was changed by hand. It is a note like any other."""

    subject: Sentence = ""
    """Which value it is, such as a record's id or a field's name."""
    was: Sentence = ""
    now: Sentence = ""
    partial: bool = False
    """The value is a list: `was` is what it lost, and `now` what it gained."""


def net_of(corrections: Iterable[Correction]) -> list[Correction]:
    """What is left of some corrections once those of the same value are added up."""
    by_value: dict[tuple[str | None, str], list[Correction]] = {}
    for each in corrections:
        left = by_value.setdefault((each.who, each.subject), [])
        if left and (left[-1].was, left[-1].now) == (each.now, each.was):
            left.pop()
        elif left and not each.partial:
            first = left.pop().was
            start, arrow, end = each.text.rpartition(f"{each.was} → ")
            text = f"{start}{first} → {end}" if arrow else each.text
            if first != each.now:
                left.append(each.model_copy(update={"text": text, "was": first}))
        elif each.was != each.now:
            left.append(each)
    return [each for left in by_value.values() for each in left]
