"""Someone at the table, who acts only by clicking what is shown."""

from playwright.sync_api import expect

_READY = "#table:not(.playing):has(.prompt:not([aria-busy])) :is([data-option], .ending)"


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

    def set_speed(self, speed):
        self.page.get_by_label(speed, exact=True).check()

    def press(self, name):
        self.page.get_by_role("button", name=name).first.click()

    def wait(self):
        self.page.wait_for_selector(_READY)

    def is_done(self):
        self.wait()
        return self.page.locator(".ending").count() > 0

    def move(self, times=1):
        """The first thing on offer. Says whether that took a card and then a target."""
        for _ in range(times):
            self.wait()
            self.page.locator("[data-option]").first.click()
            is_aimed = self.page.locator(".prompt:not([aria-busy]) [data-cancel]").is_visible()
            if is_aimed and self.page.locator(".lit").count():
                self.page.locator(".lit > .plate").first.click()
            elif is_aimed:
                self.press("Confirm")
            self.wait()
        return is_aimed

    def figure(self, id):
        return self.page.locator(f'[data-figure="{id}"]')

    def expect_prompt(self, words):
        expect(self.page.locator(".prompt p")).to_contain_text(words, use_inner_text=True)
