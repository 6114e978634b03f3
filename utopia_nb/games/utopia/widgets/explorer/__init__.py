"""The Odds tab, which is the shared explorer given Utopia's dice."""
