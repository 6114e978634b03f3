"""The countermeasure table and its numbers, which the rolls and the odds share."""

from utopia_nb.core.content.entries import Content
from utopia_nb.core.content.tables import Row, Table

TABLE = "countermeasures"
SUCCESSES = 3
FIREWALL = 2
TRACER = 2
HUNTED_AT = 5
HUNTERS = 2
"""The determination of those who follow a trace: hired goons or trained security."""
FLOOD_BLOCKED = 2
"""A DDoS stops on a d10 of this or less."""
FATAL = ("boot", "destruction")
DIVERTED = ("virus", "destruction", "tracer")
"""What strikes the hacker's own end, and so what Fork sends elsewhere."""

Weights = tuple[tuple[str, float], ...]


def name_of(row: Row) -> str:
    """What a countermeasure is called."""
    return row.text.partition(":")[0]


def weights(content: Content) -> Weights:
    """Each countermeasure's tag and its chance."""
    faces = [row.tag for row in content.find(Table, TABLE).faces]
    return tuple((tag, faces.count(tag) / len(faces)) for tag in dict.fromkeys(faces))
