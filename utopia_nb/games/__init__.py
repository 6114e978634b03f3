"""The games that come with the kit. Like any other, each is found by its entry point."""
