"""Someone who plays any game through its page as the heuristic bot would, by pointer or by keys."""

from tablewright.games.registry import definition_of

_MOST_KEYS = 400
_AIMED = ".lit > .plate, .lit.plate"
_STEP_TOWARD = """(goal) => {
  const here = document.activeElement;
  if (here === goal) return "";
  if (goal instanceof SVGElement && here.parentNode === goal.parentNode) {
    const placeOf = (hex) => hex.getAttribute("transform").match(/-?\\d+/g);
    const [[x, y], [toX, toY]] = [here, goal].map(placeOf);
    if (y !== toY) return toY - y > 0 ? "ArrowDown" : "ArrowUp";
    return toX - x > 0 ? "ArrowRight" : "ArrowLeft";
  }
  const isAhead = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
  return isAhead ? "Tab" : "Shift+Tab";
}"""


class Follower:
    def __init__(self, player, keeper):
        self.player = player
        self.page = player.page
        self.keeper = keeper
        self.taps = 0

    @property
    def table(self):
        return self.keeper.get(self.page.url.rpartition("/")[2])

    def decisions(self):
        """Each one that the page asks. Unless the caller answers it, the bot does."""
        while not self.player.is_done():
            table = self.table
            asked = self.page.locator("[data-decision]").get_attribute("data-decision")
            question = next(it for it in table.match.questions if table.needs_a_person(it))
            decision = table.match.decision_of(question)
            yield decision
            if self.page.locator(f'[data-decision="{asked}"]').count():
                self.answer(decision, _bots_choice(table, table.match, question))

    def advance(self, until=lambda decision: False):
        return next(filter(until, self.decisions()), None)

    def answer(self, decision, id):
        page, option = self.page, next(it for it in decision.options if it.id == id)
        element = self._element_for(option)
        if not element.get_attribute("aria-pressed"):
            self.tap(element)
        while option.preview.get("hexes") and element.get_attribute("data-option") != id:
            self.tap(page.locator("[data-other]"))
        is_open = page.locator(f'.prompt:not([aria-busy]):has([data-decision="{decision.id}"])')
        if is_open.locator("[data-confirm]").is_visible():
            self.tap(element)
        elif is_open.locator("[data-cancel]").is_visible():
            self.tap(self._target(decision, option))
        page.wait_for_selector(f'[data-decision]:not([data-decision="{decision.id}"])')

    def tap(self, element):
        self.taps += 1
        if "pick-hex" in (element.get_attribute("class") or ""):
            element.evaluate('(hex) => import("/static/camera.js").then((it) => it.reveal(hex))')
        element.click()

    def _element_for(self, option):
        if hexes := option.preview.get("hexes"):
            (q, r), *_ = hexes
            return self.page.locator(
                f'.pick-hex[transform="translate({60 * q + 30 * r} {52 * r})"]'
            )
        return self.page.locator(f'[data-option="{option.id}"]').first

    def _target(self, decision, option):
        table = self.table
        match = table.match.copy()
        match.choose(decision.seat, option.id)
        id = match.questions and _bots_choice(table, match, match.questions[0])
        wanted = self.page.locator(f'.lit[data-figure="{id}"] > .plate')
        return wanted if wanted.count() else self.page.locator(_AIMED).first


class Typist(Follower):
    """Uses only Tab, the arrows and Enter."""

    def tap(self, element):
        self.taps += 1
        pressed = []
        while key := element.evaluate(_STEP_TOWARD):
            assert len(pressed) < _MOST_KEYS, f"out of reach: {element}"
            # Arrows may circle a hex that stands apart. Tab reaches every one.
            is_lost = key.startswith("Arrow") and len(pressed) > 30
            pressed.append(_tab_toward(element) if is_lost else key)
            self.page.keyboard.press(pressed[-1])
        self.page.keyboard.press("Enter")


def _tab_toward(element):
    is_ahead = element.evaluate(
        "(goal) => document.activeElement.compareDocumentPosition(goal) & 4"
    )
    return "Tab" if is_ahead else "Shift+Tab"


def _bots_choice(table, match, question):
    options = match.decision_of(question).options
    bot = definition_of(table.setup.game).heuristic_bot()
    option = options[bot.choose(question, match.state.observe(question.seat))]
    return options[0].id if option.preview.get("is_pointless") else option.id
