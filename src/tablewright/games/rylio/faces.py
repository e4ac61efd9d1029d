"""What is printed on cards, terrains and quests, as JSON-ready data."""

from tablewright.engine.events import Json
from tablewright.games.definition import remembered
from tablewright.games.rylio.rules import pieces, script
from tablewright.games.rylio.rules.pieces import Card, Die, Quest, Terrain

STAT_KEYS = tuple(name.lower() for name in script.STATS[: script.HP])


@remembered
def card_face(card: Card, players: int = 2) -> Json:
    """A Boss's HP is given for that many players."""
    face: Json = {
        "id": card.id,
        "name": card.name,
        "type": card.kind,
        "text": card.text,
        "flavor": card.flavor,
        "emblem": card.emblem,
        "tags": list(card.tags),
        "is_dark": card.is_dark,
        "is_manual": card.is_manual,
    }
    if card.kind in (pieces.ALLY, pieces.ENHANCEMENT, pieces.EVENT):
        face |= {"cost": card.cost, "points": card.points}
    if card.kind in (pieces.HERO, pieces.ALLY, pieces.ENEMY, pieces.BOSS):
        face |= dict(zip(STAT_KEYS, card.stats, strict=False)) | {"hp": card.stats[script.HP]}
    if card.kind == pieces.ENEMY:
        face |= {"tier": card.tier, "learns": [lesson.text for lesson in card.lessons]}
    if card.kind == pieces.HAZARD:
        face["is_lasting"] = card.script.is_lasting()
    if card.kind == pieces.BOSS:
        face |= {"hp": card.party_hp[players - 1], "hp_by_party": list(card.party_hp)}
        face["survival"] = card.survival and card_face(card.survival, players)
        face["death"] = card.death and card_face(card.death, players)
    return face


def terrain_face(terrain: Terrain) -> Json:
    return {
        "id": terrain.id,
        "name": terrain.name,
        "emblem": terrain.emblem,
        "flavor": terrain.flavor,
        "threshold": terrain.threshold,
        "flip": terrain.flip,
        "dark": terrain.dark.text,
        "light": terrain.light.text,
    }


def die_face(die: Die) -> Json:
    return {"name": die.name, "faces": [face.text for face in die.faces]}


def quest_face(quest: Quest) -> Json:
    card = quest.card
    return {
        "name": card.name,
        "emblem": card.emblem,
        "story": quest.story,
        "difficulty": quest.difficulty,
        "setup": quest.setup,
        "victory": quest.victory,
        "rules": card.text,
        "terrains": [terrain_face(each) for each in quest.terrains],
        "engage_at": quest.engage_at,
        "events": [
            {"at": omen.at, "name": omen.name, "story": omen.story, "text": lesson.text}
            for omen, lesson in zip(quest.omens, card.lessons, strict=True)
        ],
        "objectives": [{"text": goal.text, "is_final": goal.is_final} for goal in quest.goals],
        "loss": quest.loss_text,
    }
