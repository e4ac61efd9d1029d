"""Tablewright in a process of its own, and a client of its HTTP API."""

import http.client
import json
import multiprocessing
import os
import random
import re
from contextlib import closing
from importlib import import_module

import tablewright

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["pytest", "anyio._backends._asyncio", "tests.keeping.child"])

GONE = (OSError, http.client.HTTPException)


def _run(*given):
    import_module("tests.keeping.child").run(*given)


class Program:
    """`room` is the most bytes that a file may hold, which is how the disk is filled."""

    def __init__(self, *arguments, room=None, addresses=(), encoding="utf-8"):
        reader, output = _FORKS.Pipe(duplex=False)
        self._control, control = _FORKS.Pipe()
        given = [*map(str, arguments)], output, control, room, addresses, encoding
        self._process = _FORKS.Process(target=_run, args=given)
        with reader, output, control:
            self._process.start()
            self._output = os.fdopen(os.dup(reader.fileno()), encoding=encoding)
        self.said = ""
        while "Ctrl+C" not in self.said and (line := self._output.readline()):
            self.said += line
        if found := re.search(r"http://(?:127.0.0.1|localhost):(\d+)/", self.said):
            self.port = int(found[1])

    def leave_room(self, room):
        self._control.send(room)
        self._control.recv()

    def wait(self):
        """Its exit status."""
        if not self._output.closed:
            with self._output, self._control:
                self.said += self._output.read()
                self._process.join()
        return self._process.exitcode

    def kill(self):
        self._process.kill()
        return self.wait()

    def ask(self, path, body=None, token=None, **headers):
        """The status and the answer. With a body, it is a POST."""
        headers["Content-Type"] = "application/json"
        if token:
            headers["Authorization"] = f"Bearer {token}"
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as line:
            method, sent = ("GET", None) if body is None else ("POST", json.dumps(body))
            line.request(method, path, sent, headers)
            answer = line.getresponse()
            is_json = answer.getheader("Content-Type") == "application/json"
            return answer.status, (json.loads if is_json else bytes.decode)(answer.read())


class Client:
    """Plays every seat of a table, and keeps its own copy of what has been acknowledged."""

    def __init__(self, server, game="rite", seed=1, key=None):
        status, made = server.ask("/api/tables", {"game": game, "seed": seed}, key)
        assert status == 201, made
        self.id, self.tokens = made["id"], [seat["token"] for seat in made["seats"]]
        self.game = tablewright.new_game(game, seed=seed)
        self.made = []
        self.unanswered = None
        self._rng = random.Random(seed)

    def send(self, server):
        """The next choice or, if the last was not acknowledged, that one again."""
        if not self.unanswered:
            decision = self.game.pending[0]
            # Leaning to the first option makes for longer games.
            option = self._rng.choice(decision.options[: self._rng.choice([1, 1, 1, 99])])
            self.unanswered = decision.seat, decision.id, option.id
        seat, decision, option = self.unanswered
        choice = {"decision": decision, "option": option}
        return server.ask(f"/api/tables/{self.id}/choices", choice, self.tokens[seat])

    def choose(self, server):
        assert self.send(server) == (200, {"revision": len(self.made) + 1})
        seat, _, option = self.unanswered
        self.game.choose(seat, option)
        self.made.append(self.unanswered)
        self.unanswered = None

    def check(self, server):
        """Says whether the unacknowledged choice is there. If so, it must be wholly there."""
        status, seen = server.ask(f"/api/tables/{self.id}", token=self.tokens[0])
        assert status == 200, seen
        game, extra = self.game.copy(), seen["revision"] - len(self.made)
        assert extra >= 0, "an acknowledged choice was lost"
        assert extra <= bool(self.unanswered), "a choice was made twice"
        if extra:
            game.choose(self.unanswered[0], self.unanswered[2])
        assert seen["view"] == json.loads(json.dumps(game.view(0)))
        assert [it["id"] for it in seen["pending"]] == [it.id for it in game.pending if not it.seat]
        return bool(extra)
