"""The static diary, which every notebook stores."""

from utopia_nb.story.diary.as_html import diary_html


def test_only_the_players_own_indentation_is_stored(game, week):
    week.fight("the guards")
    week.end_fight()
    week.write("verse", "```\n  far\n```")
    html = diary_html(game.session, 1)
    assert "<details>" in html
    assert "<code>  far\n" in html
    assert "\n " not in html
    assert "\n\n" not in html
