"""Stands in for the worker processes, and searches on the spot."""

import pickle
from concurrent.futures import Future
from functools import partial


class Pool:
    """`answer` is given each search, to do or to spoil. If it returns None, the search hangs."""

    def __init__(self):
        self.started = 0
        self.puzzles = []
        self.answer = lambda search: search()

    def start(self, workers):
        self.started += 1
        return self

    def submit(self, work):
        work, job = pickle.loads(pickle.dumps(work)), Future()
        if isinstance(work, partial):
            job.set_result(work())
            return job
        self.puzzles.append(work.__self__)
        try:
            if thought := self.answer(work):
                job.set_result(thought)
        except Exception as error:
            job.set_exception(error)
        return job

    def stop(self):
        pass
