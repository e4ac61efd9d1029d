"""All that can be done in campaigns. The pages come through here."""

from tablewright.tables.campaigns.adopting import Adopting
from tablewright.tables.campaigns.doing import Doing
from tablewright.tables.campaigns.fighting import Fighting
from tablewright.tables.campaigns.files import Filing
from tablewright.tables.campaigns.founding import Founding


class Campaigns(Founding, Doing, Fighting, Filing, Adopting):
    pass
