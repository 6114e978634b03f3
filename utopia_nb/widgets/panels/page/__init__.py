"""The page that holds the other panels."""
