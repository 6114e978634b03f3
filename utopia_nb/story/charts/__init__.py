"""A campaign's numbers, as data frames and charts."""
