import re

import pytest
from playwright.sync_api import expect

from tablewright.games.registry import definition_of
from tablewright.games.setup import prepare
from tests.browser.player import OVERFLOW

pytestmark = pytest.mark.browser
# Listens on loopback alone, but needs the key and the links as any shared table does.
shared = pytest.mark.parametrize(
    "server", [("--public-url", "http://table.test")], indirect=True, ids=["shared"]
)


def host_a_table(arrive, server, **table):
    host = arrive()
    if server.hosts_page:
        host.page.goto(server.hosts_page)
        expect(host.page.get_by_role("button", name="Play now").first).to_be_visible()
    started = host.page.request.post("/tables", data={"game": "rite", "seed": 3} | table)
    host.page.goto(started.json()["go"])
    invites = host.invites()
    host.press("Close")
    return host, invites


def offers_a_card(question):
    return any(option.key.startswith("card:") for option in question.options)


def cards_in(player):
    return set(player.page.locator(".dock .card-name").all_text_contents())


@shared
def test_four_browsers_play_a_scenario_choosing_at_once_and_in_secret(arrive, server, thorough):
    """The bot's game, made by tapping. Whoever could choose is taken from the last seat first."""
    options = {"round_limit": 100 if thorough else 1}
    table = {"game": "gloomhaven", "players": 4, "guests": [1, 2, 3], "seed": 5}
    host, invites = host_a_table(arrive, server, options=options, **table)
    players = [host, *[arrive().accept(invite) for invite in invites]]
    expect(host.page.locator(".roll-call")).not_to_contain_text("Away")
    definition = definition_of("gloomhaven")
    match = prepare("gloomhaven", None, 4, options).begin(5)
    selections = 0
    while match.result is None:
        question = match.questions[-1]
        decision = match.decision_of(question)
        if question.kind in definition.usual_orders and not decision.options[0].preview["warning"]:
            match.choose(question.seat, question.options[0].key)
            continue
        if [each.kind for each in match.questions] == ["lead"] * 4:
            selections += 1
            holders = [players[each.seat] for each in match.questions if offers_a_card(each)]
            check_that_each_sees_only_their_own_hand(holders)
        chosen = definition.heuristic_bot().choose(question, match.state.observe(question.seat))
        option, player = decision.options[chosen], players[question.seat]
        expect(player.page.locator(".prompt-question")).to_have_text(decision.prompt)
        player.choose(option.id, next(iter(option.preview.get("hexes", [])), None), waits=False)
        match.choose(question.seat, option.id)
        if question.kind == "second" and question.seat == 1 and match.questions[0].kind == "lead":
            players[3].expect_prompt(f"Waiting for {match.rules.seats[0]}…")
            assert option.label.split(" (")[0] not in host.page.locator("#board").inner_html()
    assert selections >= (5 if thorough else 1)
    for player in players:
        player.expect_prompt(match.result.reason)


def check_that_each_sees_only_their_own_hand(players):
    for player in players:
        player.page.wait_for_selector('#table:not(.playing) [data-option^="card:"]')
    for player in players:
        others = "".join(
            each.page.locator("#board").inner_html() for each in players if each != player
        )
        assert cards_in(player)
        assert [name for name in cards_in(player) if f">{name}<" in others] == []


@shared
def test_a_guest_on_a_phone_chats_outlasts_a_restart_and_loses_the_seat(arrive, server):
    host, (invite,) = host_a_table(arrive, server, guests=[1])
    expect(host.page.locator(".roll-call")).to_contain_text("Away")
    guest = arrive(390, 740)
    guest.page.goto("/")
    expect(guest.page.get_by_role("heading")).to_have_text("Take your seat")
    page = guest.accept(invite).page
    assert "#" not in page.url
    guest.press("Log")
    page.locator("#company").get_by_label("Your name").fill("<b>Bo</b>")
    page.keyboard.press("Enter")
    page.get_by_label("Message").fill("<img src=x> hello")
    page.keyboard.press("Enter")
    expect(host.page.locator("#talk")).to_have_text("<b>Bo</b> (Ysolde): <img src=x> hello")
    expect(host.page.locator(".roll-call")).to_contain_text("Connected")
    assert guest.serious_faults() == []
    guest.press("Log")
    assert page.locator("html").evaluate(OVERFLOW)[0] == 0

    server.kill()
    page.locator('[data-option="engage"]').click()  # and it is sent again until it arrives
    server.start()
    guest.expect_prompt("Waiting for Korvath")
    page.reload()
    guest.expect_prompt("Waiting for Korvath")

    host.press("Invite friends")
    host.invites()
    assert host.serious_faults() == []
    host.page.get_by_role("group", name="Who plays Ysolde").get_by_text("Bot").click()
    expect(page.locator("body")).to_contain_text("The host can send a new one")
    page.goto(invite)
    expect(page.locator("#toast")).to_contain_text("for no seat at this table")


def test_a_connection_that_died_in_its_sleep_is_replaced_on_waking(arrive, server):
    host, (invite,) = host_a_table(arrive, server, guests=[1])
    guest, sockets = arrive(), []

    def relay(socket):
        """The first hears nothing after its greeting, though it stays open."""
        sockets.append(socket)
        socket.connect_to_server().on_message(lambda it: is_deaf(socket) or socket.send(it))

    def is_deaf(socket):
        return is_asleep and socket is sockets[0]

    is_asleep = False
    guest.page.route_web_socket(re.compile("/live$"), relay)
    guest.page.clock.install()
    guest.accept(invite).move(waits=False)
    guest.expect_prompt("Waiting for Korvath")
    is_asleep = True
    host.move()
    guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    guest.page.clock.run_for(5000)
    expect(guest.page.locator("#log")).to_contain_text("Ysolde Engages")
    expect(guest.page.locator("#offline")).to_be_hidden()


def test_going_back_past_a_draw_is_the_hosts_to_allow(arrive, server):
    host, (invite,) = host_a_table(arrive, server, guests=[1])
    guest = arrive().accept(invite)
    guest.move(waits=False)
    guest.press("Undo")  # free, since nothing has been revealed
    guest.move(waits=False)
    host.move()
    expect(guest.page.locator("#log")).to_contain_text("Ysolde draws")
    dealt = guest.page.locator("#log").inner_text()
    guest.press("History")
    guest.page.locator(".history li", has_text="Ysolde: Engage").get_by_role("button").click()
    expect(host.page.locator("#notices")).to_contain_text("Ysolde asks to go back")
    host.press("Allow")
    expect(guest.page.locator("#talk")).to_contain_text("The host went back")
    guest.move(waits=False)
    host.move()
    expect(guest.page.locator("#log")).to_have_text(dealt, use_inner_text=True)


def test_a_stale_choice_is_refused_in_words_and_the_page_catches_up(arrive):
    first, second, sockets = arrive(), arrive(), []
    first.sit_down()
    second.page.route_web_socket(re.compile("/live$"), lambda socket: sockets.append(socket))
    second.page.goto(first.page.url)
    first.move(2)
    second.page.unroute_all()
    second.page.locator('[data-option="stay-out"]').click()
    expect(second.page.locator("#toast")).to_contain_text("already moved on")
    sockets[0].connect_to_server()
    second.expect_prompt("Korvath's turn")


def test_a_finished_game_is_exported_imported_and_replayed(player, tmp_path):
    page = player.page
    player.sit_down(bots=[0, 1])
    assert player.is_done()
    log = page.locator("#log").inner_text()
    player.press("Menu")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export the game").click()
    page.goto("/")
    page.get_by_label("Import a game").set_input_files(download.value.path())
    page.get_by_role("link", name="Watch the replay").click()
    player.press("On a turn")
    expect(page.locator("#log")).to_contain_text("Korvath Engages")
    expect(page.locator(".ending")).to_have_count(0)
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".ending")).to_be_visible()
    assert page.locator("#log").inner_text() == log
    player.press("Back a turn")
    expect(page.locator(".ending")).to_have_count(0)


def test_the_host_adds_a_monster_on_a_tapped_hex_and_corrects_a_number(player):
    page = player.page
    player.sit_down(game="gloomhaven", bots=[1])
    for option in ("", "ready", "ready", ""):
        player.choose(option) if option else player.move()
    monsters = page.locator(".piece.monster").count()
    player.press("Menu")
    player.press("Correct the table")
    page.locator(".corrections summary", has_text="Brute").first.click()
    page.locator(".corrections details[open]").get_by_label("Hit points").fill("3")
    page.keyboard.press("Enter")
    expect(player.figure("hero-1")).to_contain_text("3 of 10")
    expect(page.locator(".corrections details[open] input[type=number]").first).to_have_value("3")
    assert player.serious_faults() == []
    page.locator(".corrections summary", has_text="Another monster").click()
    page.locator(".corrections details[open] [data-hexes]").first.click()
    page.locator(".placing polygon").last.click()
    expect(page.locator(".piece.monster")).to_have_count(monsters + 1)
    expect(page.locator("#log .line-correction")).to_have_count(2)
    player.press("Undo")
    expect(page.locator(".piece.monster")).to_have_count(monsters)


def test_anothers_move_spoils_no_typing(arrive, server):
    host, (invite,) = host_a_table(arrive, server, game="rylio", guests=[1])
    page = arrive().accept(invite).page
    page.locator("#company").get_by_label("Your name").fill("Half a na")
    page.get_by_label("Message").fill("one")
    page.keyboard.press("Enter")
    page.keyboard.type("two")
    host.choose("keep", waits=False)
    expect(page.locator(".roll-call .deciding")).to_have_count(1)
    expect(page.locator("#talk")).to_contain_text("one")
    expect(page.get_by_label("Message")).to_have_value("two")
    expect(page.locator("#company").get_by_label("Your name")).to_have_value("Half a na")


def test_a_remark_made_before_the_scripts_arrive_is_sent_once_they_do(arrive, server):
    host, (invite,) = host_a_table(arrive, server, guests=[1])
    page, delayed = arrive().page, []
    page.route("**/table.js", lambda route: delayed.append(route))
    with page.expect_request("**/table.js"):
        page.goto(invite, wait_until="commit")
    page.get_by_label("Message").focus()
    page.keyboard.type("Am I late?\n\n")
    delayed.pop().continue_()
    expect(host.page.locator("#talk")).to_contain_text("Am I late?")
    expect(page.locator("#talk p", has_text="Am I late?")).to_have_count(1)
    expect(page.get_by_label("Message")).to_have_value("")
