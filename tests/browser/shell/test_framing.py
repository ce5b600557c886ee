"""Framing a picture for a card."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.support.players import Browser

RED, BLUE, LIGHT, DARK = (255, 0, 0), (0, 0, 255), (251, 243, 221), (20, 18, 43)
TOP, BOTTOM, EDGE = (320, 100), (320, 540), (20, 320)


def choose(visitor, content):
    file = {"name": "me", "mimeType": "", "buffer": content}
    visitor.page.locator("input[type=file]").set_input_files(file)


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def assert_keeps(visitor, colours):
    visitor.click("use")
    expect(visitor.page.get_by_test_id("frame")).to_have_count(0)
    address = visitor.page.locator(".mg-face > img").get_attribute("src")
    kept = Image.open(
        io.BytesIO(visitor.site.http.get(address[address.index("/pictures/") :]).content)
    )
    for place, colour in colours.items():
        assert max(abs(a - b) for a, b in zip(kept.getpixel(place), colour, strict=True)) < 12


def test_what_is_in_the_frame_is_what_is_kept(site, visit):
    ada = Browser.new(site, "Ada")
    kept = ada.post("sets", game="mind-game", cards="classic").json()["set"]["id"]
    phone = visit(None, phone=True)
    phone.become(ada)
    phone.go(f"/workshop/mind-game?set={kept}&card=snatch")
    phone.tolerated.append("ERR_FAILED")
    page, frame = phone.page, phone.page.get_by_test_id("frame")
    choose(phone, b"not a picture")
    expect(page.locator(".toast")).to_contain_text("cannot show that file")

    # As a phone saves a tall picture: on its side, with a note to turn it. Its top is red.
    lying, exif = Image.new("RGB", (300, 100), BLUE), Image.Exif()
    lying.paste(RED, (0, 0, 150, 100))
    exif[0x0112] = 6
    tall = saved(lying, "JPEG", exif=exif)
    choose(phone, tall)
    assert_keeps(phone, {TOP: RED, BOTTOM: RED})

    choose(phone, tall)
    frame.hover()
    page.mouse.down()
    page.mouse.move(180, -900)
    page.mouse.up()
    page.route("**/api/pictures", lambda route: route.abort())
    phone.click("use")
    expect(phone.within_reach.get_by_role("alert")).to_contain_text("was not kept")
    phone.check("framing")
    page.unroute_all()
    assert_keeps(phone, {TOP: BLUE, BOTTOM: BLUE})

    choose(phone, tall)
    phone.field("zoom").fill("0")
    assert_keeps(phone, {TOP: RED, BOTTOM: BLUE, EDGE: LIGHT})

    choose(phone, saved(Image.new("RGBA", (1, 1)), "PNG"))
    phone.radio("ground", "dark").click()
    assert_keeps(phone, {TOP: DARK})
