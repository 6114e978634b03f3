"""The sheet's card of AIs, software and systems, and the week's reminder to write code."""
