"""All that can be done at tables. The pages and the HTTP API both come through here."""

from tablewright.tables.amending import Amending
from tablewright.tables.hosting import Hosting
from tablewright.tables.playing import Playing


class Tables(Hosting, Playing, Amending):
    pass
