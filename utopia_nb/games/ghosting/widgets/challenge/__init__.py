"""A challenge's side panel."""
