"""Playing on in one widget, where no cell can be added for the next chapter, as in Voila."""

from utopia_nb.widgets.parts import Intent, Reply, intent
from utopia_nb.widgets.screen import Screen


@intent
def follow(screen: Screen, _: Intent) -> Reply:
    """Show the current chapter from now on."""
    screen.pinned = None
    screen.ui.clear()
    return None
