"""What to print: a game's cards, a pack's or a deck's, perhaps narrowed to one kind or class."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Json
from tablewright.games.decks.builder import Draft
from tablewright.games.inspection import inspected
from tablewright.games.registry import definition_of
from tablewright.games.setup import catalogue_of
from tablewright.packs.pack import Pack
from tablewright.packs.problems import quoted, unknown
from tablewright.packs.text import slug


class PrintError(TablewrightError):
    """It can't be printed as asked."""


@dataclass(frozen=True)
class Job:
    """`entries` pair a kind with an entry of the catalogue, once for each copy."""

    game: str
    title: str
    catalogue: dict[str, list[Json]]
    entries: list[tuple[str, Json]]

    @property
    def groups(self) -> list[str]:
        """The words that `narrowed` takes: kinds, then classes and colours."""
        kinds = [kind for kind, _ in self.entries]
        families = [each for kind, entry in self.entries for each in _families(kind, entry)]
        return list(dict.fromkeys([*kinds, *families]))

    def narrowed(self, words: str) -> "Job":
        groups = self.groups
        group = next((it for it in (slug(words), slug(words) + "s") if it in groups), None)
        if group is None:
            raise PrintError(unknown("kind, class or colour", words, groups))
        kept = [it for it in self.entries if group == it[0] or group in _families(*it)]
        return replace(self, title=f"{self.title}: {group.replace('-', ' ').title()}", entries=kept)


def whole_game(game: str, packs: Sequence[Pack] = ()) -> Job:
    """Without what is only a story: that is no playing piece, and may be a campaign's secret."""
    catalogue = catalogue_of(game, packs)
    kinds = sorted(catalogue, key=lambda kind: (kind != "cards", kind == "scenarios"))
    entries = [
        (kind, it)
        for kind in kinds
        for it in catalogue[kind]
        if kind == "cards" or it.keys() - {"id", "name", "story", "text", "is_spoiler"}
    ]
    return Job(game, definition_of(game).name, catalogue, entries)


def one_pack(game: str, pack: Pack, beneath: Sequence[Pack] = ()) -> Job:
    whole = whole_game(game, [*beneath, pack])
    own = {
        (source.kind if source.kind in whole.catalogue else "scenarios", slug(source.name))
        for source in inspected(game, pack).sources
    }
    entries = [(kind, it) for kind, it in whole.entries if (kind, it["id"]) in own]
    return replace(whole, title=pack.name, entries=entries)


def one_deck(game: str, draft: Draft, packs: Sequence[Pack] = ()) -> Job:
    """Legal or not. Its hero comes first, if it has one."""
    catalogue = catalogue_of(game, packs)
    forms = {form["id"]: form for card in catalogue["cards"] for form in _forms(card)}
    ids = [id for pile in draft.piles for id in draft.pile(pile)]
    if missing := [id for id in dict.fromkeys(ids) if id not in forms]:
        raise PrintError(
            f"The deck holds {', '.join(map(quoted, missing))}, which none of its packs has. "
            "Add the pack, or change the deck."
        )
    heroes = [it for it in catalogue.get("heroes", []) if it["id"] == draft.choices.get("hero")]
    entries = [("heroes", it) for it in heroes] + [("cards", forms[id]) for id in ids]
    return Job(game, draft.name or "Deck", catalogue, entries)


def _forms(card: Json) -> Iterator[Json]:
    """A card may carry another form of itself. A deck holds one or the other, so they part."""
    others = {key: it for key, it in card.items() if isinstance(it, dict) and "id" in it}
    yield card | dict.fromkeys(others)
    yield from others.values()


def _families(kind: str, entry: Json) -> list[str]:
    named = [entry["id"]] if kind == "classes" else [entry.get("class"), entry.get("color")]
    return [slug(each) for each in (*named, *entry.get("tags", ())) if each]
