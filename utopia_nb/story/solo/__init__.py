"""What a game master would supply: open answers, scenes, events, clues, jobs and an ending."""
