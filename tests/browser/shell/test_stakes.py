"""Whether a game is rated, what each control costs, and ending one early."""

from playwright.sync_api import expect

from mindtable.mindwar import Claim, Lead
from tests.browser.mindwar.moves import play, wait_for_seq
from tests.browser.shell.steps import answer, from_menu, holds, is_asked, is_marked, sees
from tests.mindwar.positions import dealt
from tests.support.players import Browser, easy_deal, table_of, verdict

NO_GAIN = "will then not raise your rating. Losing it still counts."
A_LOSS = "counts as a loss"


def people(site, *names):
    return [Browser.new(site, name) for name in names]


def declines(visitor, button, title, cost):
    visitor.click(button)
    is_asked(visitor, title, cost)
    visitor.click("no")


def test_alone_each_control_that_costs_rating_asks_first(site, visit, rig):
    rig(easy_deal())
    (seat,) = table_of(people(site, "Ada"))
    play([seat], Lead(0, 0), Claim(0, "gold"))
    phone = visit(f"/t/{seat.table}", player=seat, phone=True)
    is_marked(phone, "Rated")
    phone.click("rated")
    sees(phone, "A win raises your rating, and a loss lowers it.")
    phone.check("rated-mark")
    phone.page.keyboard.press("Escape")

    declines(phone, "hint", "Take a hint?", NO_GAIN)
    phone.click("menu")
    declines(phone, "take-back", "Take your move back?", NO_GAIN)
    declines(phone, "deal-again", "Deal again?", A_LOSS)
    declines(phone, "give-up", "Give up?", A_LOSS)
    table = seat.look()
    assert (table["status"], table["next"], table["stake"]["no_gain"]) == ("playing", None, None)

    phone.click("take-back")
    phone.check("costs-a-win")
    phone.click("yes")
    wait_for_seq(phone, 1)
    is_marked(phone, "Only a loss counts")
    phone.go(f"/t/{seat.table}")  # the game's earlier address
    wait_for_seq(phone, 1)
    holds(phone)
    with phone.page.expect_response("**/hint"):
        phone.click("hint")  # which has nothing left to cost
    from_menu(phone, "give-up")
    answer(phone, "Give up?", "yes")
    sees(phone, ", down ")
    assert verdict(seat.browser) == ("loss", -1)


def test_an_unrated_game_says_why_and_asks_nothing(site, visit):
    (seat,) = table_of(people(site, "Ada"), "mind-game", 2, rules={"round_limit": 5})
    laptop = visit(f"/t/{seat.table}", player=seat)
    is_marked(laptop, "Unrated")
    laptop.click("rated")
    sees(laptop, "This game is not rated: its limit is lower than the usual one.")
    laptop.check("unrated-mark")
    seat.await_turn(), seat.move()
    expect(laptop.page.locator(f"main[data-seq='{seat.await_turn()['seq']}']")).to_be_visible()
    from_menu(laptop, "give-up")
    sees(laptop, "Not rated: its limit is lower")


def test_in_company_calling_off_takes_both_sides_and_the_other_endings_ask(site, visit, rig):
    rig(easy_deal())
    seats = table_of(people(site, "Ada", "Bo"))
    play(seats, Lead(0, 0))
    ada, bo = (visit(f"/t/{it.table}", player=it, phone=it is seats[1]) for it in seats)
    from_menu(bo, "endings")
    declines(bo, "concede", "Concede the game?", A_LOSS)
    bo.click("leaving", "leave")
    is_asked(bo, "Leave this game?", A_LOSS)
    bo.check("costs-a-loss")
    bo.click("no", "close")
    from_menu(ada, "manage-1")
    declines(ada, "remove", "Remove them from this game?", NO_GAIN)
    ada.click("close")

    ada.click("endings")
    ada.click("call-off")
    sees(ada, "You have asked to call the game off.")
    sees(bo, "Ada would like to call the game off. It would count for nobody.")
    bo.check("calling-off")
    bo.click("play-on")
    sees(ada, "Bo would rather play on")
    seats[0].post("end").raise_for_status()
    bo.click("agree")
    for visitor in (ada, bo):
        sees(visitor, "The game was called off")
    assert verdict(seats[0].browser) == ("called-off", "called-off")


def test_a_table_waits_for_its_people_and_then_the_win_can_be_claimed(own_site, clock, visit, rig):
    rig(dealt("", "", "", "", toss=1))
    seats = table_of(people(own_site, "Ada", "Bo", "Cy", "Di"))
    phone = visit(f"/t/{seats[0].table}", at=own_site, player=seats[0], phone=True)
    holds(phone)
    clock.advance(20)
    sees(phone, "Most people are away, so the game waits for Bo.")
    phone.check("waits")
    clock.advance(301)
    sees(phone, "Bo and Di have been away for over five minutes.")
    phone.check("claim-the-win")

    with seats[1].socket() as socket:  # Bo comes back, and will not move
        socket.recv()
        expect(phone.button("claim-win")).to_have_count(0)
        clock.advance(1)
        clock.advance(601)
        sees(phone, "Bo has not moved for over ten minutes.")
        phone.click("claim-win")
    sees(phone, "Dusk kept the table waiting. Dawn wins")
    sees(phone, ", up ")
    phone.check("claimed")
    phone.go("/me/games")
    expect(phone.link("/replay/")).to_contain_text("Won")
    phone.page.close()
