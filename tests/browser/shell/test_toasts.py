"""Passing messages stay in the header, one at a time."""

from playwright.sync_api import expect

from tests.browser.shell.steps import REFUSED, holds

TOAST = "(detail) => dispatchEvent(new CustomEvent('toast', { detail }))"
# A toast would go by itself, and a loaded machine could miss it.
LINGER = """() => {
  const wait = setTimeout;
  window.setTimeout = (act, ms) => wait(act, ms < 1500 ? ms : 1e6);
  Date.now = () => 0;
}"""


def test_toasts_queue_in_the_header_and_an_error_goes_first(site, visit):
    host = site.full_table()[0]
    phone = visit(f"/t/{host.table}", player=host, phone=True)
    page, toast = phone.page, phone.page.locator(".toast")
    holds(phone)
    page.evaluate(LINGER)
    for text in ("W" * 300, " ", "Bo left."):
        page.evaluate(TOAST, {"text": text, "waits": True})
    expect(toast).to_have_text("W" * 300)
    box, header = toast.bounding_box(), page.locator(".masthead").bounding_box()
    assert box["y"] + box["height"] <= header["height"]
    assert box["x"] + box["width"] <= phone.button("menu").bounding_box()["x"]
    assert toast.evaluate("(it) => it.scrollWidth <= it.clientWidth")
    phone.check("toast")

    # A proxy's refusal has no `detail` to show.
    phone.tolerated.append(REFUSED)
    page.route("**/pause", lambda route: route.fulfill(status=403, json={"error": "denied"}))
    phone.click("menu", "pause")
    for text in ("The server cannot be reached.", "W" * 300, "Bo left."):
        expect(toast).to_contain_text(text)
        toast.tap()
    expect(toast).to_have_count(0)
