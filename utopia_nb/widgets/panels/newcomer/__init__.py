"""The card of someone who has just been met."""
