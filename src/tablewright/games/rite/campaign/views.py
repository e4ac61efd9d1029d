"""What each of a campaign's pages shows."""

from collections import Counter

from tablewright.engine.events import Json
from tablewright.games.campaigns.contract import Viewer
from tablewright.games.decks import editing
from tablewright.games.rite import decks
from tablewright.games.rite.building import drafts
from tablewright.games.rite.building.showing import offer
from tablewright.games.rite.campaign import encounters, glory, rites
from tablewright.games.rite.campaign.characters import EMBLEMS, described
from tablewright.games.rite.campaign.decks import CharacterBuilder, character_or_sketch
from tablewright.games.rite.campaign.encounters import Billing
from tablewright.games.rite.campaign.state import Character, Encounter, RiteCamp, characters, party
from tablewright.games.rite.cards.schema import MAX_FOES, MAX_PARTY
from tablewright.games.rite.muster import foes_of
from tablewright.games.rite.rules.pieces import COLORS, Card, Sheet
from tablewright.games.rite.view import face


def circle(camp: RiteCamp, viewer: Viewer) -> Json:
    state, coming = camp.state, encounters.upcoming(camp)
    helpers = [each for each in viewer.mine if each in party(camp)]
    return {
        "number": state.rites + 1,
        "next": _billed(camp, coming) | {"stakes": state.stakes or coming.stakes},
        "saga": [_billed(camp, encounters.billing(camp, id)) for id in encounters.saga(camp)],
        "characters": _roster(camp),
        "helper": helpers[0] if helpers else None,
    }


def character(camp: RiteCamp, viewer: Viewer) -> Json:
    it = character_or_sketch(camp, viewer.subject)
    builder = CharacterBuilder(camp, it)
    taken = [each.name for each in characters(camp).values()]
    return {
        "character": _summary(camp, it),
        "aspects": {id: list(map(face, builder.aspect_cards(id))) for id in builder.aspects()},
        "emblems": EMBLEMS,
        "ready_made": [
            _sheet(each) | {"is_taken": each.name in taken, "mana": _by_color(each.mana)}
            for each in camp.content.characters.values()
        ],
    }


def deck(camp: RiteCamp, viewer: Viewer) -> Json:
    if (it := characters(camp).get(viewer.subject)) is None:
        return {}
    return editing.shown(CharacterBuilder(camp, it), it.deck)


def glory_shop(camp: RiteCamp, viewer: Viewer) -> Json:
    if (it := characters(camp).get(viewer.subject)) is None:
        return {}
    library, held = camp.content, drafts.held(it.deck)

    def on_sale(card: Card, bought: Card) -> Json:
        terms = {"price": glory.price(camp, bought), "refusal": glory.obstacle(camp, it, bought)}
        return offer(card, library, held) | terms

    return {
        "character": _summary(camp, it),
        "forms": [
            on_sale(card, library.cards[card.id + decks.GLORIFIED])
            for card in glory.glorifiable(camp, it)
        ],
        "extras": [on_sale(card, card) for card in glory.extras_on_sale(camp)],
        "bought": [(face(library.cards[id]), count) for id, count in it.bought.items() if count],
    }


def dragon(camp: RiteCamp, viewer: Viewer) -> Json:
    if not viewer.is_master:
        return {}
    state, coming = camp.state, encounters.upcoming(camp)
    bench = None
    if state.bench:
        draft = Encounter(name="", foes=sorted(state.bench))
        bench = rites.trial_wins(camp, encounters.own_billing(camp, "", draft))
    return {
        "characters": _roster(camp),
        "glory_per_level": camp.options.glory_per_level,
        "next": _billed(camp, coming),
        "stakes": state.stakes,
        "runs_foes": state.dragon_runs_foes,
        "encounters": [
            _billed(camp, encounters.billing(camp, id))
            for id in (*state.kept, *encounters.saga(camp))
        ],
        "foes": [
            _sheet(each) | {"count": state.bench.count(id), "deck": _deck_in_words(each)}
            for id, each in camp.content.foes.items()
        ],
        "bench": {"size": len(state.bench), "most": MAX_FOES, "wins": bench},
        "next_wins": rites.trial_wins(camp, coming),
        "trials": rites.TRIALS,
    }


def _roster(camp: RiteCamp) -> dict[int, Json | None]:
    made = characters(camp)
    return {it: _summary(camp, made[it]) if it in made else None for it in camp.players}


def _summary(camp: RiteCamp, it: Character) -> Json:
    aspect, mana = drafts.nature(it.deck)
    cards = drafts.cards_of(it.deck, camp.content)
    return it.model_dump(exclude={"deck", "bought", "request"}) | {
        "name": it.name,
        "emblem": it.deck.choices.get(drafts.EMBLEM, ""),
        "aspect": aspect,
        "mana": _by_color(mana),
        "size": len(cards),
        "extras": len(decks.extras(cards)),
        "is_ready": not CharacterBuilder(camp, it).faults(it.deck),
        "request": it.request and {"wish": described(it.request), "plea": it.request.plea},
    }


def _by_color(mana: tuple[int, ...]) -> dict[str, int]:
    return dict(zip(COLORS, mana, strict=True))


def _billed(camp: RiteCamp, it: Billing) -> Json:
    library = camp.content
    size = min(len(party(camp)) or len(camp.present) or 1, MAX_PARTY)
    foes = Counter(
        foe for foe, _ in foes_of(library, library.encounters[it.scenario], size, it.foes)
    )
    return {
        "id": it.id,
        "name": it.name,
        "story": it.story,
        "stakes": it.stakes,
        "difficulty": it.difficulty,
        "is_own": bool(it.foes),
        "is_won": it.id in camp.state.won,
        "foes": [_sheet(foe) | {"count": count} for foe, count in foes.items()],
    }


def _sheet(sheet: Sheet) -> Json:
    shown = ("id", "name", "emblem", "flavor", "aspect", "tolerance", "defense")
    return {name: getattr(sheet, name) for name in shown}


def _deck_in_words(sheet: Sheet) -> str:
    return ", ".join(dict.fromkeys(card.name for card in sheet.deck))
