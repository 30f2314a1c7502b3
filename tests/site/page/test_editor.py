from playwright.sync_api import expect

VARIANT = 'name = "Camel Chess"\nbase = "chess"\n[pieces]\nN = "camel"\n'


def test_a_variant_is_written_and_played_with_a_friend_who_signs_up_on_the_way(arrive):
    author, friend = arrive(), arrive()
    author.open("editor", "Invent")
    author.sees("nightrider")
    text = author.page.get_by_label("Variant file")
    text.fill(VARIANT.replace('"chess"', '"chss"'))
    author.sees("did you mean 'chess'?")
    text.fill(VARIANT)
    expect(author.page.locator("figure", has_text="camel").locator("svg")).to_be_visible()
    author.page.reload()
    expect(text).to_have_value(VARIANT)

    author.page.get_by_label("Your side").select_option(label="Black")
    author.press("Play a friend")
    author.sign_up("Author")
    friend.page.goto(author.page.get_by_label("Invitation link").input_value())
    friend.sees("Camel Chess")
    friend.press("Accept")
    friend.sign_up("Friend")
    friend.sees("Your move")
    friend.click_squares("b1", "c4")
    friend.press("Send move")
    author.sees_moves("Nc4")


def test_the_text_on_screen_is_sent_though_the_board_has_not_caught_up(arrive):
    author = arrive()
    author.page.clock.install()
    author.open("editor", "Invent")
    author.page.clock.pause_at(author.page.evaluate("Date.now() / 1000 + 1"))
    author.page.get_by_label("Variant file").fill(VARIANT)
    author.button("Play a friend").click()
    expect(author.page.locator("dialog")).to_be_visible()
    author.page.clock.resume()
    author.sign_up("Hasty")
    author.sees("Your challenge")
    expect(author.page.get_by_role("heading", level=1)).to_have_text("Camel Chess")
