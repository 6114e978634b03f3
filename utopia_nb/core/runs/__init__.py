"""Running code again: a cell or script that plays sees what it saw the first time."""
