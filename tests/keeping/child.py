"""The real command in a forked process. All that is slow to load is loaded before the fork."""

import gc
import os
import resource
import sys
import threading
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import uvicorn

import tablewright
from tablewright.cli import replaying, serving  # noqa: F401
from tablewright.cli.main import main
from tablewright.games.registry import game_ids
from tablewright.web import rendering


def run(arguments, output, control, room, addresses, encoding):
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output.fileno(), stream.fileno())
    sys.stdout = sys.stderr = os.fdopen(output.fileno(), "w", 1, encoding, closefd=False)
    ips = [SimpleNamespace(ip=each) for each in addresses]
    ifaddr.get_adapters = lambda: [SimpleNamespace(ips=ips)]
    _limit_files_to(room)
    threading.Thread(target=_obey, args=[control], daemon=True).start()
    sys.argv = ["tablewright", *arguments]
    main()


def _obey(control):
    with suppress(EOFError, OSError):
        while True:
            _limit_files_to(control.recv())
            control.send("done")
    os._exit(1)  # the test has gone


def _limit_files_to(size):
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most if size is None else size, most))


_nobodys = SimpleNamespace(keeper=SimpleNamespace(database=None, folder=Path()))
uvicorn.Config(serving.create_app(_nobodys), ws="websockets-sansio", log_config=None).load()
for _game in game_ids():
    tablewright.loads(tablewright.new_game(_game).dumps()).view(0)
for _name in rendering._environment().list_templates(["html"]):
    rendering._environment().get_template(_name)
gc.freeze()
