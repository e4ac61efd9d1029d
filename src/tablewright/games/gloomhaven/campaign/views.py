"""What the campaign's pages show."""

from tablewright.engine.events import Json
from tablewright.games.campaigns.contract import Page, Viewer
from tablewright.games.gloomhaven.campaign.state import Company

PAGES = (Page("journal", "Journal"),)


def view(camp: Company, page: str, viewer: Viewer) -> Json:
    return {}
