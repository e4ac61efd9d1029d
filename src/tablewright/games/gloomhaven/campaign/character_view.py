"""A player's page: the classes to choose from, and then the character's sheet."""

from collections import Counter

from tablewright.engine.events import Json
from tablewright.games.campaigns.contract import Viewer
from tablewright.games.gloomhaven import faces
from tablewright.games.gloomhaven.campaign import characters, scales, unlocks
from tablewright.games.gloomhaven.campaign.odds import USUAL_ATTACK, odds_of
from tablewright.games.gloomhaven.campaign.state import Character, Company
from tablewright.games.gloomhaven.campaign.town_view import belongings
from tablewright.games.gloomhaven.cards import printing
from tablewright.games.gloomhaven.muster import pool_of
from tablewright.games.gloomhaven.rules.pieces import DOUBLE, NULL, HeroClass, Modifier
from tablewright.games.gloomhaven.rules.rewards import CHECKMARKS_PER_PERK, MAX_CHECKMARKS


def character_page(camp: Company, viewer: Viewer) -> Json:
    character = camp.state.characters.get(viewer.subject)
    shown: Json = {
        "city_level": scales.prosperity_level(camp.state.prosperity),
        "longest_name": characters.MAX_NAME,
    }
    if character:
        return shown | {"sheet": _sheet(camp, character, viewer.subject in viewer.mine)}
    classes, free = camp.content.classes, characters.free_classes(camp)
    return shown | {
        "sheet": None,
        "has_retired": any(each.member == viewer.subject for each in camp.state.retired),
        "classes": [_class(classes[id]) for id in free],
        "why_no_class": "" if free else characters.NO_FREE_CLASS,
        "seals": [it.emblem for id, it in classes.items() if not unlocks.is_class_open(camp, id)],
    }


def _class(it: HeroClass) -> Json:
    return faces.hero_class(it) | {
        "hit_points": it.hit_points[0],
        "cards": [faces.card(each) for each in it.cards if each.level <= 1],
    }


def _sheet(camp: Company, character: Character, is_mine: bool) -> Json:
    """The quest, and which cards are in the hand, are its player's secrets."""
    hero_class = camp.content.classes[character.hero_class]
    deck, left = characters.modifier_deck(camp, character), characters.perks_left(camp, character)
    pool = pool_of(hero_class, character)
    return character.model_dump(include={"checkmarks", "blesses", "has_chosen_quest"}) | {
        "hit_points": hero_class.hit_points[character.level - 1],
        "hand_size": hero_class.hand_size,
        "xp_for_level": scales.XP_FOR_LEVEL,
        "checkmark_boxes": MAX_CHECKMARKS,
        "checkmarks_per_perk": CHECKMARKS_PER_PERK,
        "quests": [_quest(camp, character, id) for id in character.quests if is_mine],
        "belongings": belongings(camp, character),
        "cards": [faces.card(each) for each in hero_class.cards if each in pool],
        "hand": [each.id for each in characters.hand_of(camp, character) if is_mine],
        "cards_offered": [faces.card(each) for each in characters.cards_offered(camp, character)],
        "perks_due": character.perks_due if left else 0,
        "perks": [
            {
                "id": perk.id,
                "name": perk.name,
                "text": printing.perk(perk),
                "boxes": perk.boxes,
                "taken": character.perks.count(perk.id),
                "odds": _odds(characters.modifier_deck(camp, character, perk.id))
                if perk in left
                else None,
            }
            for perk in hero_class.perks
        ],
        "modifiers": [
            _modifier(card, count)
            for card, count in sorted(Counter(deck).items(), key=lambda it: _worth(it[0]))
        ],
        "usual_attack": USUAL_ATTACK,
        "odds": _odds(deck),
    }


def _quest(camp: Company, character: Character, id: str) -> Json:
    quest = camp.content.lore.quests[id]
    kind, (prize,) = quest.unlocks.kind, quest.unlocks.ids
    is_had = (
        unlocks.is_class_open(camp, prize) if kind == "class" else prize in camp.state.envelopes
    )
    return {
        "id": id,
        "name": quest.name,
        "story": quest.story,
        "goals": [
            {
                "text": goal.text,
                "amount": goal.amount,
                "done": goal.amount
                if character.has_fulfilled_quest
                else characters.progress(character, goal),
            }
            for goal in quest.goal
        ],
        "unlocks": "" if is_had else kind,
    }


def _odds(deck: list[Modifier]) -> Json:
    odds = odds_of(deck)
    return {
        "damage": list(odds.damage.items()),
        "mean": odds.mean,
        "worse": sum(chance for amount, chance in odds.damage.items() if amount < USUAL_ATTACK),
        "effect": odds.effect,
    }


def _worth(card: Modifier) -> tuple[bool, int, int, str]:
    return card.is_rolling, {NULL: -1, DOUBLE: 1}.get(card.kind, 0), card.value, card.name


def _modifier(card: Modifier, count: int) -> Json:
    number = f"{card.value:+}"
    is_special = card.kind in (NULL, DOUBLE)
    effect = card.name.removeprefix("Rolling").strip().removeprefix(number).strip()
    return {
        "face": card.name if is_special else number,
        "effect": "" if is_special else effect,
        "is_rolling": card.is_rolling,
        "count": count,
    }
