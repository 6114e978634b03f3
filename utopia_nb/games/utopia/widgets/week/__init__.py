"""What frames a week's story: its opening, the news, and the place that the character is in."""
