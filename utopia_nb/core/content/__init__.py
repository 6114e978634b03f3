"""Items, tables and effects, from the kit and from homebrew packs."""
