"""Why?: how a roll or a line came about."""
