"""Card sets and pictures, over HTTP."""

from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from tests.support.players import Browser

OWL = {"kind": "attack", "name": "Owl", "cost": 1, "effect": [{"do": "draw", "from": "chi"}]}


def picture(colour="red", size=(64, 64), kind="JPEG", grain=0, **options):
    image = Image.effect_noise((400, 400), grain) if grain else Image.new("RGB", size, colour)
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def send(browser, path, data, headers=(), **params):
    return browser.request("POST", f"/api/{path}", headers, content=data, params=params)


def new_photo(browser, colour="red"):
    return send(browser, "pictures", picture(colour)).raise_for_status().json()["photo"]


def is_kept(site, photo):
    return site.http.get(f"/pictures/{photo}.jpg").is_success


@dataclass
class Designer:
    """A browser with one of its sets open."""

    browser: Browser
    id: str

    @classmethod
    def new(cls, browser, cards="classic", **more):
        made = browser.post("sets", game="mind-game", cards=cards, **more).raise_for_status().json()
        return cls(browser, made["set"]["id"])

    def post(self, route, **body):
        return self.browser.post(f"sets/{self.id}/{route}", **body)

    def look(self):
        return self.browser.read(f"sets/{self.id}")

    def edit(self, *edits):
        return self.post("edits", edits=edits).raise_for_status().json()

    def owl(self, **fields):
        """Adds that card, or changes it."""
        return self.edit({"card": "owl", "fields": fields, "whole": OWL | fields})

    def illustrate(self, colour="red"):
        self.owl(photo=(photo := new_photo(self.browser, colour)))
        return photo

    @property
    def cards(self):
        return self.look()["check"]["cards"]

    def card(self, card="owl"):
        return next((it for it in self.look()["draft"]["cards"] if it["id"] == card), None)

    def share(self):
        return self.post("share", shared=True).raise_for_status().json()["link"]

    def file(self, suffix):
        return self.browser.get(f"sets/{self.id}/file.{suffix}")
