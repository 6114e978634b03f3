"""The Shop tab: shelves to find an item on, and a counter to buy or craft it at."""
