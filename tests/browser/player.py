"""Someone at the table, who acts only by clicking what is shown."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"width": 390, "height": 844, "has_touch": True}
OVERFLOW = "(node) => [node.scrollWidth - node.clientWidth, node.scrollHeight - node.clientHeight]"
# A box or a radio button is tapped by its label. Links within a sentence are exempt, as in WCAG.
_SMALL_TARGETS = """() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(
    "a[href], button, summary, select, textarea, input, [role=button]")]
  .map((each) => (each.matches("input") && each.closest("label")) || each)
  .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest("[inert]"))
  .filter((each) => !(getComputedStyle(each).display === "inline" && each.matches("p a, li a")))
  .map((each) => [each.outerHTML.slice(0, 90), each.getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
  .map(([html, box]) => `${Math.round(box.width)}×${Math.round(box.height)} ${html}`)"""
_SCROLLERS = "html, dialog[open]"
_SETTLED = "#table:not(.playing):has(.prompt:not([aria-busy]))"
_READY = f"{_SETTLED} :is([data-option], .ending)"


class Player:
    def __init__(self, page):
        self.page = page
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    def _note(self, message):
        # A test that stops the server or sends a bad move expects those requests to fail.
        if not message.text.startswith(("WebSocket connection", "Failed to load resource")):
            self.errors.append(message.text)

    def sit_down(self, speed="Instant", **table):
        started = self.page.request.post("/tables", data={"game": "rite", "seed": 3} | table)
        self.page.goto(started.json()["go"])
        self.set_speed(speed)

    def invites(self):
        """From the host's open dialog, as paths, since the links name an outside address."""
        fields = self.page.locator(".invitation input")
        expect(fields.first).to_be_visible()
        return ["/enter#" + each.input_value().partition("#")[2] for each in fields.all()]

    def accept(self, invite):
        self.page.goto(invite)
        self.page.wait_for_selector("#table")
        return self

    def set_speed(self, speed):
        if speed != "Instant":
            self.page.emulate_media(reduced_motion="no-preference")
        self.page.wait_for_selector("#table")
        self.page.wait_for_load_state()
        if not (choice := self.page.get_by_label(speed, exact=True)).is_checked():
            choice.check()

    def press(self, name):
        self.page.get_by_role("button", name=name).first.click()

    def wait(self):
        self.page.wait_for_selector(_READY)
        self.page.wait_for_load_state()  # until then, its scripts may not be listening

    def is_done(self):
        self.wait()
        return self.page.locator(".ending").count() > 0

    def move(self, times=1, waits=True):
        """The first thing on offer. Says whether that took a card and then a target."""
        for _ in range(times):
            self.wait()
            self.page.locator("[data-option]").first.click()
            is_aimed = self.page.locator(".prompt:not([aria-busy]) [data-cancel]").is_visible()
            if is_aimed and self.page.locator(".lit").count():
                self.page.locator(".lit > .plate").first.click()
            elif is_aimed:
                self.press("Confirm")
            self._settle(waits)
        return is_aimed

    def choose(self, option, hex=None, waits=True):
        """The option with this id, on the hex that it is tapped at if it is on the map."""
        page = self.page
        where = f'[transform="translate({60 * hex[0] + 30 * hex[1]} {52 * hex[1]})"]' if hex else ""
        element = page.locator(f".pick-hex{where}" if hex else f'[data-option="{option}"]').first
        element.wait_for(state="attached")
        # One tap may answer it, and the next question may show Confirm at once.
        decision = page.locator("[data-decision]").get_attribute("data-decision")
        still_open = f'.prompt:not([aria-busy]):has([data-decision="{decision}"])'
        element.click()
        while page.locator(f"{still_open} [data-other]").is_visible():
            if element.get_attribute("data-option") == option:
                break
            self.press("Another way")
        if page.locator(f"{still_open} [data-confirm]").is_visible():
            element.click()
        self._settle(waits)

    def _settle(self, waits):
        """At a shared table, the next question may be someone else's."""
        self.page.wait_for_selector(_READY if waits else _SETTLED)

    def narrow_any_search(self, word):
        """axe takes ten seconds over hundreds of cards, which all have the same few templates."""
        for field in self.page.get_by_role("searchbox").all():
            field.fill(word)

    def serious_faults(self):
        options = {"preload": False, "resultTypes": ["violations"]}
        found = Axe().run(self.page, options=options).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        return [(each["id"], each["nodes"][0]["html"]) for each in serious]

    def small_targets(self):
        return self.page.evaluate(_SMALL_TARGETS)

    def sideways_scroll(self):
        return max(each.evaluate(OVERFLOW)[0] for each in self.page.locator(_SCROLLERS).all())

    def faults_on_a_phone(self):
        """Empty if all is well."""
        is_wide = self.sideways_scroll() > 0
        return self.serious_faults() + self.small_targets() + ["it scrolls sideways"] * is_wide

    def figure(self, id):
        return self.page.locator(f'[data-figure="{id}"]')

    def expect_prompt(self, words):
        expect(self.page.locator(".prompt p")).to_contain_text(words, use_inner_text=True)
