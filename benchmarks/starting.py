"""Prints how long the command takes to answer, by the wall clock, as medians of nine starts."""

import re
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter
from urllib.request import ProxyHandler, build_opener

COMMAND = [sys.executable, "-m", "tablewright"]


def helping():
    began = perf_counter()
    subprocess.run([*COMMAND, "--help"], check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - began


def serving():
    """Until the home page has arrived, from a new data folder."""
    with tempfile.TemporaryDirectory() as data:
        serve = [*COMMAND, "serve", "--no-browser", "--port", "0", "--data", data]
        began = perf_counter()
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            addresses = (re.search(r"http://127.0.0.1:\d+", line) for line in server.stdout)
            try:
                build_opener(ProxyHandler({})).open(next(filter(None, addresses))[0]).close()
                return perf_counter() - began
            finally:
                server.kill()


if __name__ == "__main__":
    for name, measure in (("--help", helping), ("serve", serving)):
        seconds = [measure() for _ in range(9)]
        print(f"{name}: {median(seconds):.2f} s, at worst {max(seconds):.2f} s")
