"""Combat and confrontation."""
