"""A shared table, and the people who come to it, each with a browser of their own."""

import re
from functools import cached_property

from tablewright.web.reach import Reach

KEY = "the-host-key"
SHARED = Reach(host_key=KEY, address="https://table.test")


class Person:
    def __init__(self, client, address, cookie=""):
        self.client = client
        self.address = address
        self.cookie = cookie

    def ask(self, method, url, headers=None, **more):
        headers = {"Cookie": self.cookie} | (headers or {})
        return self.client.request(method, url, headers=headers, **more)

    def get(self, path=""):
        return self.ask("GET", self.address + path)

    def post(self, path, **body):
        return self.ask("POST", self.address + path, json=body)

    def listen(self, headers=None):
        headers = {"Cookie": self.cookie} | (headers or {})
        return self.client.websocket_connect(f"ws://localhost{self.address}/live", headers=headers)

    def at(self, address):
        return Person(self.client, address, self.cookie)

    @property
    def token(self):
        return self.cookie.partition("=")[2]

    @property
    def bearer(self):
        return {"Authorization": f"Bearer {self.token}"}


class Server:
    def __init__(self, client, tables):
        self.client = client
        self.tables = tables
        self.host = Person(client, "", f"{SHARED.key_cookie}={KEY}")
        self.stranger = Person(client, "")

    def start(self, **asked):
        return self.night_at(self.host.post("/tables", **{"game": "toy", "seed": 1} | asked))

    def night_at(self, answer):
        assert answer.status_code == 200, answer.text
        return Night(self, re.search(r"/tables/(\w+)", answer.json()["go"])[1])

    def enter(self, link):
        answer = self.stranger.post("/enter", text=link)
        assert answer.status_code == 200, answer.text
        self.client.cookies.clear()
        return Person(self.client, answer.json()["go"], answer.headers["set-cookie"].split(";")[0])


class Night:
    """One table."""

    def __init__(self, server, id):
        self.server = server
        self.id = id
        self.host = server.host.at(f"/tables/{id}")

    @property
    def table(self):
        return self.server.tables.keeper.get(self.id)

    def link(self, seat):
        return f"{SHARED.address}/enter#{self.id}.{self.table.seats[seat].token}"

    def guest(self, seat):
        return self.server.enter(self.link(seat))

    @cached_property
    def ann(self):
        return self.guest(1)

    @cached_property
    def bob(self):
        return self.guest(2)

    @cached_property
    def spectator(self):
        self.host.post("/spectators", are_admitted=True)
        return self.server.enter(f"{self.id}.{self.table.company.spectators}")

    def first_move(self, seat):
        (decision,) = [each for each in self.table.match.pending() if each.seat == seat]
        return {"decision": decision.id, "option": decision.options[0].id}

    def move(self, person, seat):
        return person.post("/move", **self.first_move(seat))


def hear(socket, region, words):
    """Reads pushes until that region has those words, and returns the region."""
    while words not in (shown := socket.receive_json()["regions"].get(region, "")):
        pass
    return shown


def last_word(socket):
    """The first message that is not a push."""
    while "regions" in (message := socket.receive_json()):
        pass
    return message
