"""Hands are private, and nobody knows the order of a deck."""

import json

from tablewright.games.rylio.rules import board as steps
from tests.rylio.arena import ally, arena, begun, card, enemy, event, filler, player, small_pack


def shown_to(quest, seat):
    """Its view, its events, and its own question with every option's label and preview."""
    match = quest.match
    shown = [match.view(seat), *((it.text, it.facts) for it in match.events([seat]))]
    for decision in match.pending():
        if decision.seat == seat:
            shown += [decision.prompt, *((it.id, it.label, it.preview) for it in decision.options)]
    return json.dumps(shown).lower()


def test_nothing_shown_to_a_seat_names_a_card_in_another_hand(write_pack):
    quest = begun(write_pack(**small_pack()), starting_ap=9)
    kinds = set()
    while quest.board.round < 5 and not quest.result:
        kinds.add(quest.asked[0])
        for seat, other in ((0, 1), (1, 0)):
            shown = shown_to(quest, seat)
            held = {it for it in quest.hand(other) if it not in quest.discards(other)}
            assert all(name.lower() in shown for name in quest.hand(seat))
            assert not [
                it for it in held if it.lower() in shown or it.lower().replace(" ", "-") in shown
            ]
        idle = [it for it in ("keep", "pass", "done") if it in quest.options]
        quest.choose((idle or quest.options)[0])
    assert {"mulligan", "plan", "discard"} <= kinds


def test_a_card_stays_secret_while_its_player_is_aiming_it():
    hand = [event("Deal 1 damage to an enemy.", "zap"), card("enhancement", "torc", "+1 Attack.")]
    for name, target in (("zap", "rat"), ("torc", "ally")):
        quest = arena(
            player("a", hand=hand, allies=[ally()]), player("b"), zone=[enemy("rat"), enemy()]
        )
        assert name not in shown_to(quest.choose(f"card:{name}"), 1)
        assert name in shown_to(quest.choose(target), 1)


def test_a_card_stays_secret_while_it_is_set_aside_to_discard():
    party = [player("a", hand=filler(10, "secret")), player("b", hand=filler(9))]
    quest = arena(*party, at=steps.REFRESH).choose("card:secret-0")
    assert "secret" not in shown_to(quest, 1)


def test_only_its_player_is_told_what_a_card_drew():
    gift = event("Each player draws 1 card.")
    quest = arena(player("a", hand=[gift]), player("b", deck=filler(2, "secret")))
    assert "secret" not in shown_to(quest, 0) + shown_to(quest, 1)
    quest.choose("card:event")
    assert "secret" not in shown_to(quest, 0)
    assert "secret 0" in shown_to(quest, 1)
    assert "secret 1" not in shown_to(quest, 1)


def test_no_preview_looks_at_the_encounter_deck():
    hand = [event("Pull 1 Encounter card.", "stir"), event("Foresee 2.", "peek")]
    quest = arena(player(hand=hand), encounters=[enemy("secret", "Darkness rises by 7.").card])
    assert "secret" not in shown_to(quest, 0)
    assert quest.preview("card:stir")["changes"] == {}


def test_a_fork_keeps_ones_own_hand_and_deals_the_others_afresh(write_pack):
    match = begun(write_pack(**small_pack())).match
    fork = match.fork(0, seed=5)
    assert fork.view(0) == match.view(0)
    assert fork.state.hands[1] != match.state.hands[1]
