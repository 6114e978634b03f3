"""Copies of a campaign: cleaned, forked, carried in a notebook, restored and sent to Binder."""
