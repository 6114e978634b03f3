"""What every game shares: dice, the save, prompts, content and the cast. It knows no game."""
