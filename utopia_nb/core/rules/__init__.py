"""How rules are declared and played."""
