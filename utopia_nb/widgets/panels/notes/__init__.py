"""Pages of notes, in the pane."""
