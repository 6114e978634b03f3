"""The choice that is offered when a save was replaced or removed while it was open."""
