"""How this game looks outside its panels: its notes in the diary, and its printed sheet."""
