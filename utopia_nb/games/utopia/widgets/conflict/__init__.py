"""A fight: the board of both sides, the panel of moves with their odds, and revival after it."""
