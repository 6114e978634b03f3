"""A campaign's notebook file."""
