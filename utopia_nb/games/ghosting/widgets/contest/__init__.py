"""A contest's side panel."""
