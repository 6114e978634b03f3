"""This game's rows on the card of a member of the cast."""
