"""Workers, clusters, and going on after an interruption."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from threading import Event

import pytest

from tablewright.lab import crew as crews
from tablewright.lab.conducting import conduct
from tablewright.lab.crew import Stopped, hired
from tablewright.lab.job import LabError
from tablewright.lab.stage import Stage
from tests.lab.jobs import job_of, pack, side

pytestmark = pytest.mark.usefixtures("without_pages")


def own_job():
    """Its pack is on no disk, so workers can have it only if it is sent."""
    own = pack(encounters_toml='[[encounters]]\nname = "Duel"\nfoes = [{ name = "Toll Knight" }]')
    scope = {"scenarios": ["duel", "the-toll-bridge"], "players": ["1", "2"], "games": 20}
    return job_of("report", "rite", side("rite", own), swaps=1, **scope)


def finish(folder, workers=0, cluster="", **more):
    with hired(workers, cluster) as crew:
        return conduct(folder, crew, **more)


def stop_after(folder, seeds):
    stop = Event()
    with hired(0, stop=stop) as crew, pytest.raises(Stopped):
        conduct(folder, crew, lambda done, total: done >= seeds and stop.set())


def test_any_number_of_workers_gives_the_same_results(begin):
    assert finish(begin(own_job()), 2) == finish(begin(own_job()))


@pytest.mark.parametrize(
    "job",
    [
        own_job,
        lambda: job_of("tune", vary=["tolerance=3..30", "hand_size=2..6"], trials=12, games=4),
    ],
)
def test_a_run_goes_on_from_where_it_stopped_to_the_same_results(begin, job, monkeypatch):
    whole, folder, played, play = finish(begin(job())), begin(job()), [], Stage.play
    stop_after(folder, 21)
    kept = sum(stage.done for stage in folder.progress().stages.values())
    monkeypatch.setattr(Stage, "play", lambda it, batch: played.extend(batch) or play(it, batch))
    assert finish(folder) == whole
    assert 0 < len(played) == whole["total"]["games"] - kept < whole["total"]["games"]


def test_games_of_other_rules_are_not_counted_with_these(begin):
    folder, notices = begin(job_of("report")), []
    stop_after(folder, 2)
    progress = folder.progress()
    progress.release = "older"
    progress.stages["report"].cells[0][0].outcomes["win"] += 1000
    folder.keep(progress)
    assert finish(folder, on_notice=notices.append)["total"]["games"] == 10
    assert "starts again" in notices[0]
    with pytest.raises(LabError, match="A worker has"):
        Stage(folder.job(), folder.job().sides, 1, release="older").play(range(1))


@pytest.mark.parametrize(
    ("file", "text", "complaint"),
    [
        ("job.json", "{", "is not JSON"),
        ("job.json", '{"format": 2}', "needs a newer"),
        ("job.json", '{"format": 1}', "damaged: kind: is missing"),
        ("progress.json", '{"stages": 3}', "damaged: stages"),
        ("results.json", "{}", "damaged"),
    ],
)
def test_a_damaged_folder_is_refused_and_left_as_it_is(begin, file, text, complaint):
    folder = begin(job_of("report"))
    (folder.path / file).write_text(text)
    with pytest.raises(LabError, match=complaint):
        finish(folder)
    assert (folder.path / file).read_text() == text


@pytest.mark.skipif(os.name == "nt", reason="sends a signal")
def test_ctrl_c_keeps_the_count_and_says_how_to_go_on(tmp_path):
    flags = ["report", "rite", "--games", "1000000", "--workers", "2", "--out", tmp_path / "it"]
    command = [sys.executable, "-m", "tablewright", "lab", *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as program:
        while program.poll() is None and not (tmp_path / "it/progress.json").exists():
            time.sleep(0.05)
        program.send_signal(signal.SIGINT)
        said = program.stderr.read()  # which ends only when its workers have, too
    assert (program.returncode, said.count("\n"), "lab resume" in said) == (130, 1, True)
    assert json.loads((tmp_path / "it/progress.json").read_bytes())["stages"]["report"]["done"]


def die_at_two(numbers):
    return os._exit(1) if 2 in numbers else list(numbers)


def test_a_game_that_kills_its_worker_is_singled_out_and_the_rest_are_played():
    with hired(1) as crew:
        batches = crew.play(die_at_two, range(5), lambda number: ["lost"])
        assert [each for _, batch in batches for each in batch] == [0, 1, "lost", 3, 4]
    stage = Stage(job := job_of("report"), job.sides, 10)
    assert stage.lost(3)[0][0].outcomes == {"crashed": 1}


def test_however_many_games_there_are_only_a_few_batches_are_in_hand():
    asked = []
    with hired(0) as crew:
        next(crew.play(asked.append, range(10**9), None))
    assert len(asked) == 1


def test_what_is_kept_of_ten_times_the_games_is_hardly_larger(begin):
    folders = [begin(job_of("report", games=games, is_usual_party=True)) for games in (30, 300)]
    for folder in folders:
        finish(folder)
    few, many = ((folder.path / "progress.json").stat().st_size for folder in folders)
    assert many < 1.5 * few


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler and two workers, each a process of its own, on loopback."""
    file = tmp_path / "scheduler.json"
    quiet = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:

        def start(what, *flags):
            command = [sys.executable, "-m", f"distributed.cli.dask_{what}", *quiet, *flags]
            process = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0", "--scheduler-file", file)
        alone = ["--no-nanny", "--nthreads", "1", "--local-directory", tmp_path]
        workers = [start("worker", "--scheduler-file", file, *alone) for _ in range(2)]
        while scheduler.poll() is None and not (file.exists() and file.read_text().endswith("}")):
            time.sleep(0.05)
        yield json.loads(file.read_text())["address"], workers, scheduler


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(begin, cluster, monkeypatch):
    from distributed import Client

    address, workers, scheduler = cluster
    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(2)
        pids, killed = client.run(os.getpid), []

        def kill_a_busy_worker(done, total):
            busy = [worker for worker, tasks in client.processing().items() if tasks]
            if done and busy and not killed:
                killed.append(next(it for it in workers if it.pid == pids[busy[0]]))
                killed[0].kill()

        results = finish(begin(own_job()), cluster=address, on_progress=kill_a_busy_worker)
        assert (len(killed), len(client.nthreads())) == (1, 1)
    assert results == finish(begin(own_job()))

    monkeypatch.setattr(crews, "_PATIENCE", 0.3)
    with pytest.raises(LabError, match="has gone"):
        finish(begin(own_job()), cluster=address, on_progress=lambda *_: scheduler.kill())
    with pytest.raises(LabError, match="No Dask scheduler answers"):
        finish(begin(own_job()), cluster=address)
