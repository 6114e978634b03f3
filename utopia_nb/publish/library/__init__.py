"""A folder of campaigns: which notebook shows which save, and keeping the two together."""
