"""The living world: deeds, word of them, and agendas. All of it is the kit's own."""
