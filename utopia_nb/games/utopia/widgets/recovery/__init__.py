"""What an unconscious character can do."""
