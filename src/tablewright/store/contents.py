"""The text of a stack of packs, kept once however many tables and campaigns use it."""

import hashlib
import json
import sqlite3


def hash_of(packs: bytes) -> str:
    return hashlib.sha256(packs).hexdigest()


def keep(connection: sqlite3.Connection, packs: object) -> str:
    """Returns the hash that it is found by. A damaged row is mended rather than handed on."""
    text = json.dumps(packs)
    content = hash_of(text.encode())
    connection.execute(
        """INSERT INTO contents VALUES (?, ?) ON CONFLICT (hash)
           DO UPDATE SET packs = excluded.packs WHERE packs != excluded.packs""",
        [content, text],
    )
    return content


def drop_unused(connection: sqlite3.Connection) -> None:
    connection.execute(
        """DELETE FROM contents WHERE hash NOT IN (
               SELECT content FROM tables UNION SELECT content FROM campaigns
           )"""
    )
