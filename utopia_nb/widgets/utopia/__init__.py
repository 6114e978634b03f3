"""The parts of the screen that are Utopia's own."""
