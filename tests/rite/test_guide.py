from tablewright.bots.search import Budget, SearchBot
from tablewright.engine.rng import seeded
from tablewright.games.rite.definition import RITE
from tablewright.games.setup import prepare
from tests.rite.arena import arena, foe, hero


def chances(fight):
    forks = fight.match.forks(fight.decision.seat)
    advice = SearchBot(RITE.guide(), Budget(12), seeded(1)).advise(forks)
    return {fight.options[option]: chance for option, chance, _ in advice.chances()}


def test_the_options_are_tried_in_the_order_that_the_tactics_like_them():
    fight = arena(hero(hand=["Nip", "Gore", "Bash"]))
    forks = fight.match.forks(0)
    ranked = [fight.options[index] for index in RITE.guide().ranked(forks.question, forks.seen)]
    assert ranked == ["card:gore", "card:bash", "refresh", "card:nip", "pass"]


def test_each_side_is_told_its_own_chance_of_winning():
    def duel():
        return arena(hero(hand=["Bash"], stress=8), foe(hand=["Bash"], stress=8))

    for fight in (duel(), duel().pass_turns()):
        assert (chances(fight)["card:bash"], chances(fight)["pass"]) == (1, 0)


def test_whether_to_engage_is_not_searched():
    match = prepare("rite").begin(1)
    advice = SearchBot(RITE.guide(), Budget(12), seeded(1)).advise(match.forks(0))
    assert (match.pending()[0].options[advice.chosen].id, advice.rivals) == ("engage", [])
