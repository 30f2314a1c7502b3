import pytest


@pytest.mark.slow
def test_the_bots_level_is_chosen_on_the_page(arrive):
    visitor = arrive()
    visitor.open("games/chess", "Chess")
    visitor.unfold("Play a friend or the bot")
    visitor.page.get_by_label("Your side").select_option(label="White")
    visitor.page.get_by_label("Bot's level").select_option(label="Hard")
    visitor.press("Play the bot")
    visitor.sign_up("Di")
    visitor.sees("bot hard")
