"""The pane beside the story, for looking things up."""
