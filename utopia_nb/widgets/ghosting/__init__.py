"""The parts of the screen that Ghosting the Edge adds."""
