"""Meanwhile: storylets, cast from the campaign and dealt as cards. They are the kit's own."""
