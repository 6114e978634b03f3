"""The world a campaign is set in: its city, its powers, its limits and its end."""
