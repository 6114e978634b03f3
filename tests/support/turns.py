"""Moving a test campaign on."""


def next_week(game):
    """Close the week and begin the next, with no bravado to be offered on its rolls."""
    game.week().close()
    game.week().begin(dice=[4])
    game.week().override("no bravado", bravado=0)
    return game.week()
