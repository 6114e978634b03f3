"""The people, groups and places of a campaign, and their ties."""
