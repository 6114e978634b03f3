"""Pictures: checking and scaling them, keeping them in the save, and showing them."""
