"""Those who have work to offer."""
