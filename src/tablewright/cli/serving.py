"""`tablewright serve`."""

import errno
import gc
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

import segno
import uvicorn

from tablewright.cli import addresses
from tablewright.cli.keeping import data_folder
from tablewright.engine.errors import TablewrightError
from tablewright.store.database import Database
from tablewright.store.tables import TableStore
from tablewright.tables.keeper import Keeper
from tablewright.tables.service import Tables
from tablewright.web.app import create_app
from tablewright.web.entering import link
from tablewright.web.reach import Reach

_LONGEST_PING = 100


def serve_table(
    host: str,
    port: int,
    data: Path | None,
    opens_browser: bool,
    public_url: str | None,
    packs: list[Path],
) -> None:
    public = "" if public_url is None else addresses.checked_public_url(public_url)
    with _listen(host, port) as listener, closing(Database(data_folder(data))) as database:
        bound, port = listener.getsockname()[:2]
        reach = addresses.reach_of(host, bound, port, public, database.folder)
        app = create_app(Tables(Keeper(TableStore(database))), reach, packs)
        here = addresses.url_of("localhost" if bound in addresses.EVERYWHERE else bound, port)
        page = link(here, reach.host_key) if reach.is_shared else f"{here}/"
        print(f"Tablewright is at {reach.address or here}/")
        if reach.is_shared:
            _draw_code(f"{reach.address}/")
            if bound in addresses.EVERYWHERE and not public:
                _tell_of_other_addresses(port)
            _tell_how_to_join(reach, page)
        if database.backup:
            print(f"The games were upgraded, after a backup to {database.backup}")
        print(f"Games are kept in {database.path}. Ctrl+C stops the table.", flush=True)
        if opens_browser:
            # The socket already queues connections, so the browser can't arrive too early.
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
        config = uvicorn.Config(
            app,
            log_level="warning",
            ws="websockets-sansio",
            ws_per_message_deflate=False,  # it took an eighth of a busy server's time
            ws_max_size=_LONGEST_PING,
            timeout_graceful_shutdown=3,
        )
        _keep_pauses_short()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _draw_code(url: str) -> None:
    encoding = sys.stdout.encoding or "ascii"
    has_blocks = all(block.encode(encoding, "ignore") for block in "▀▄█")
    segno.make_qr(url, error="l").terminal(compact=has_blocks, border=2)


def _tell_of_other_addresses(port: int) -> None:
    urls = [addresses.url_of(each, port) for each in addresses.network_addresses()]
    if not urls:
        print("This computer is on no network, so friends can't reach it yet.")
    elif urls[1:]:
        print(f"If friends can't reach that, give --public-url one of: {', '.join(urls[1:])}")


def _tell_how_to_join(reach: Reach, hosts_page: str) -> None:
    print(f"Host key: {reach.host_key}")
    print(f"Open {hosts_page} to host, and keep that to yourself.")
    print("Friends need no key: each game's Invite button gives their links.")


def _keep_pauses_short() -> None:
    sys.setswitchinterval(0.001)  # for a request that waits on a thinking bot
    # A full collection walks every open game's history, for up to half a second.
    gc.freeze()
    gc.set_threshold(5_000, 10, 1_000)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        is_both = host == "::" and socket.has_dualstack_ipv6()  # the address shown is IPv4
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=is_both)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise TablewrightError(
                f"Port {port} is already in use. If that is Tablewright, open "
                f"http://localhost:{port}/; if not, choose another with: serve --port N"
            ) from error
        raise TablewrightError(f"Can't listen on {host}, port {port}: {error}") from error
    # Connections inherit this. Without it, each answer waits some 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
