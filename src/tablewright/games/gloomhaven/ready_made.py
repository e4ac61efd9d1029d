"""The characters of a one-off scenario, from its options."""

from tablewright.games.definition import SetupError
from tablewright.games.gloomhaven.library import Library
from tablewright.games.gloomhaven.options import Adventurer, GloomhavenOptions
from tablewright.games.gloomhaven.rules.pieces import Card, HeroClass
from tablewright.games.party import party_of
from tablewright.packs.problems import unknown
from tablewright.packs.text import slug


def ready_made(library: Library, players: int, options: GloomhavenOptions) -> list[Adventurer]:
    levels = options.character_levels * (players if len(options.character_levels) == 1 else 1)
    if len(levels) != players:
        raise SetupError(f"option character_levels: needs one level, or {players}")
    classes = party_of(("class", "classes"), library.classes, options.classes, players)
    perks = {perk.id for each in classes for perk in each.perks}
    cards = {card.id for each in classes for card in each.cards if card.level > 1}
    for what, names, known in (
        ("perk of this party", options.perks, perks),
        ("card that this party could gain", options.cards, cards),
    ):
        for name in names:
            if slug(name) not in known:
                raise SetupError(unknown(what, name, sorted(known)))
    return [
        Adventurer(
            name=each.name,
            hero_class=each.id,
            level=level,
            perks=_perks(each, level, [slug(name) for name in options.perks]),
            cards=[card.id for card in _gained(each, level, set(map(slug, options.cards)))],
            items=[
                item.id
                for item in library.items.values()
                if 0 < item.prosperity <= level or item in each.kit
            ],
            equipped=[item.id for item in each.kit],
        )
        for each, level in zip(classes, levels, strict=True)
    ]


def _perks(hero_class: HeroClass, level: int, named: list[str]) -> list[str]:
    """With none named, a character has the first of its class's, one for each level gained."""
    boxes = [perk.id for perk in hero_class.perks for _ in range(perk.boxes)]
    return [id for id in named if id in boxes] or boxes[: level - 1]


def _gained(hero_class: HeroClass, reached: int, named: set[str]) -> list[Card]:
    """Each level after the first gave one card of that level or lower, a named one if it could."""
    left = [card for card in hero_class.cards if card.level > 1]
    gained = []
    for level in range(reached, 1, -1):
        if allowed := [card for card in left if card.level <= level]:
            gained.append(max(allowed, key=lambda card: (card.id in named, card.level)))
            left.remove(gained[-1])
    for card in left:
        if card.id in named:
            raise SetupError(
                f"option cards: at level {reached}, {hero_class.name} has no level left to gain "
                f"{card.name} with"
            )
    return gained
