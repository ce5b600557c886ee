"""A person at a Mind Game table, who makes each move by clicking."""

from playwright.sync_api import expect

from tests.support.serving import wait_for


class Telepath:
    def __init__(self, visitor, player):
        self.visitor, self.player, self.page = visitor, player, visitor.page
        self.bar = visitor.region("move")
        self.hand = visitor.region("hand")
        self.sheet = self.page.get_by_role("dialog")
        self.latest = self.page.get_by_test_id("latest")
        self.hits = self.page.get_by_test_id("hits")

    @property
    def view(self):
        return self.player.look()["view"]

    def seat(self, number):
        return self.page.locator(f".seat:has(#seat-{number})")

    def sees_at(self, number, *, lost=(), got=(), signs=()):
        """In a seat's bubble. An empty id is a card that was not seen."""
        bubble = self.seat(number).locator(".bubble")
        for way, cards in (("lost", lost), ("got", got)):
            if cards:
                expect(bubble.locator(f".mg-{way}")).to_have_attribute(
                    "data-cards", ",".join(cards)
                )
        expect(bubble.locator(".mg-glyph")).to_have_class([f"mg-glyph mg-{it}" for it in signs])
        expect(bubble.locator(".mg-haul")).to_have_count(bool(lost) + bool(got))

    def at(self, stage):
        expect(self.bar).to_have_attribute("data-stage", stage)
        self.visitor.check(stage)

    def press(self, name):
        self.bar.get_by_test_id(name).click()

    def tap(self, card):
        self.hand.locator(f'[data-card="{card}"]').click()

    def make(self, move):
        before = self.player.look()["seq"]
        getattr(self, f"_{move['type']}")(move)
        wait_for(lambda: self.player.look()["seq"] > before)

    def _draw(self, move):
        self.at("draw")
        self.press(move["stack"])

    def _meditate(self, _):
        """Up to the pick-up, if there is a choice of them."""
        self.at("choose")
        self.bar.locator("[data-id=pick-up], [data-id=meditate]").first.click()

    def _pickup(self, move):
        if self.view["phase"] == "turn":
            self._meditate(move)
        expect(self.bar.locator("[data-id=memory], [data-id=end-turn]")).to_be_visible()
        if self.bar.get_attribute("data-stage") == "pickup":
            self.at("pickup")
            self.press(move["source"])
        if move["source"] != "inspiration":
            self._end_meditation(move["store"])

    def _store(self, move):
        if self.view["phase"] == "turn":
            self._meditate(move)
        self._end_meditation(move["card"])

    def _end_meditation(self, card):
        self.at("store")
        if card:
            self.tap(card)
        self.press("confirm" if card else "end-turn")

    def aim(self, card, target):
        """Up to the payment."""
        self.at("choose")
        self.tap(card)
        if self.bar.get_attribute("data-stage") == "target":
            self.at("target")
            self.press(f"seat-{target}")
        self.at("pay")

    def _attack(self, move):
        self.aim(move["card"], move["target"])
        if self.bar.locator(".primary[aria-disabled]").count():
            self.press("discount")
        if not self.sheet.count():
            self.bar.locator(".primary").click()
        if "pick" in move:
            self._pick({"cards": move["pick"]})

    _place = _attack

    def _pick(self, move):
        expect(self.sheet).to_be_visible()
        for card in move["cards"]:
            self.sheet.locator(f'[data-card="{card}"][aria-pressed="false"]').first.click()
        self.visitor.check("pick")
        self.visitor.click("confirm")

    def _reveal(self, _):
        self.at("choose")
        self.press("reveal")
        self.visitor.check("confirm")
        self.visitor.click("confirm")
