"""What a character owns: the list of it, what can be done with an item, and the sheet's card."""
