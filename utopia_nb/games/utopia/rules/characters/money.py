"""Resources, bravado and skill points coming and going."""

from utopia_nb.core.names import plural
from utopia_nb.games.utopia.rules.play import UtopiaPlay


def gain_bravado(play: UtopiaPlay, why: str, amount: int = 1) -> None:
    """Add bravado."""
    play.update(bravado=play.character.bravado + amount)
    play.remark(f"+{amount} bravado ({why})", "effect")


def gain(play: UtopiaPlay, amount: int, why: str) -> None:
    """Take in resources from outside, which gives the lowborn their Swagger."""
    character = play.update(resources=play.character.resources + amount)
    play.remark(f"+{plural(amount, 'resource')} ({why})", "effect")
    if amount and character.social_class == "lowborn" and not character.below_origin:
        gain_bravado(play, "Swagger")


def afford(play: UtopiaPlay, price: int, what: str) -> None:
    """Refuse a price that the character cannot pay."""
    character = play.character
    held = plural(character.resources, "resource")
    play.require(
        price <= character.resources, f"{what} costs {price}, and {character.name} has {held}."
    )


def pay(play: UtopiaPlay, price: int, what: str) -> None:
    """Spend resources. Forced, it takes all there is: nobody runs a debt."""
    afford(play, price, what)
    paid = min(price, play.character.resources)
    if paid:
        play.update(resources=play.character.resources - paid)
        play.remark(f"−{plural(paid, 'resource')} ({what})", "effect")


def gain_point(play: UtopiaPlay, why: str) -> None:
    """Add a skill point."""
    play.update(skill_points=play.character.skill_points + 1)
    play.remark(f"+1 skill point ({why})", "effect")


def spend_points(play: UtopiaPlay, points: int, what: str) -> None:
    """Spend skill points."""
    held = play.character.skill_points
    play.require(points <= held, f"{what} takes {points} in skill points, and there are {held}.")
    play.update(skill_points=max(0, held - points))
