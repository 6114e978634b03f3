"""Special abilities: the sheet's card, and the uses left on the status strip."""
