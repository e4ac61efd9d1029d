"""Bringing sealed things into the world: scenarios, designs, classes and events."""

from tablewright.games.gloomhaven.campaign.state import Company


def scenario(camp: Company, id: str) -> None:
    world = camp.state
    world.scenario_deck = [each for each in world.scenario_deck if each != id]
    if id not in world.unlocked:
        world.unlocked.append(id)
        camp.tell(f"New on the map: {camp.content.lore.locations[id].name}.")


def design(camp: Company, id: str) -> None:
    world = camp.state
    world.design_deck = [each for each in world.design_deck if each != id]
    if id not in world.designs:
        world.designs.append(id)
        camp.tell(f"The shop can now make {camp.content.items[id].name}.")


def random_scenario(camp: Company) -> None:
    if camp.state.scenario_deck:
        scenario(camp, camp.state.scenario_deck[0])
    else:
        camp.tell("A map turns up, but of nowhere new.")


def random_design(camp: Company) -> None:
    if camp.state.design_deck:
        design(camp, camp.state.design_deck[0])
    else:
        camp.tell("A design turns up, but of nothing new.")


def is_class_open(camp: Company, id: str) -> bool:
    return id in camp.state.classes or not camp.content.classes[id].is_sealed


def hero_class(camp: Company, id: str) -> None:
    if is_class_open(camp, id):
        return
    camp.state.classes.append(id)
    camp.tell(f"A new class can be played: the {camp.content.classes[id].name}.")
    for each, it in camp.content.lore.events.items():
        if it.unlocked_with == id:
            event(camp, each)


def event(camp: Company, id: str) -> None:
    """Untold, since it is a surprise."""
    deck = camp.state.events[camp.content.lore.events[id].deck]
    if id not in (*deck, camp.state.event):
        deck.append(id)
        camp.shuffle(deck)
