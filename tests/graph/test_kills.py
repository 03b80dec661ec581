"""After a kill at any moment a list is whole or absent, and the next writer finishes the job."""

import subprocess
import sys
import time
from contextlib import suppress
from itertools import count

import pytest

from tests.servers import run, snapshot, value, wipe
from wordle_graph import Rules, WordList, ladder_in_graph, load, unload
from wordle_graph.graph import transactions
from wordle_graph.graph.catalog import loaded_lists
from wordle_graph.graph.database import Database
from wordle_graph.graph.write_back import write_network, write_strategy
from wordle_graph.strategy import Move, Strategy

pytestmark = pytest.mark.more

OLD = WordList.of(["ab", "ac", "cd", "ef", "gh", "ij", "kl"], name="mine")
NEW = WordList.of(["ab", "ad", "xy", "zy"], ["ab"], name="mine")
OTHER = WordList.of(["ab", "zz"], name="other")
BY_NAME = "MATCH (:WordList {name: 'mine'})<-[:IN_LIST]-(word) RETURN collect(word.name)"


class KilledError(Exception):
    pass


class Mortal(Database):
    """A real connection, which stops for good after so many transactions under the lock."""

    lives, locked = 0, False

    def write(self, work, timeout=None):
        if self.locked:
            if not self.lives:
                raise KilledError
            self.lives -= 1
        self.locked = self.locked or timeout == 0
        return super().write(work, timeout)


def load_old(database):
    write_network(database, OLD)
    deep = Move("ab", {"bb": Move("cd", {"bb": Move("ef", {"bb": Move("gh")})})})
    write_strategy(database, OLD, Strategy(OLD.digest, Rules(), deep), 9, False)


def kills(database, job, prepare, step, may_be_absent=True):
    """Yield after each kill, a little later in the job each time."""
    with Mortal(database.address) as mortal:
        for lives in count(0, step):
            wipe(database)
            prepare(database)
            mortal.lives, mortal.locked = lives, False
            with suppress(KilledError):
                job(mortal)
                assert lives > 2 * step
                return
            loaded = [(row["digest"], row["words"]) for row in loaded_lists(database)]
            words = tuple(sorted(value(database, BY_NAME)))
            whole = [([(w.digest, len(w))], w.words) for w in (OLD, NEW)]
            assert (loaded, words) in whole + [([], ())] * may_be_absent
            yield


@pytest.fixture(params=[4, pytest.param(1, marks=pytest.mark.slow)])
def step(request, monkeypatch):
    monkeypatch.setattr(transactions, "BATCH_RELATIONSHIPS", 20)
    return request.param


@pytest.mark.parametrize("notes", ["{}", pytest.param("{note: 'mine'}", marks=pytest.mark.slow)])
def test_a_killed_replacement_leaves_the_old_list_or_the_new(empty, step, notes):
    def annotate(database, fill=load_old):
        fill(database)
        run(database, f"MATCH (list:WordList) SET list += {notes}")

    annotate(empty, lambda database: load(database, NEW))
    fresh = snapshot(empty)
    for _ in kills(empty, lambda mortal: load(mortal, NEW, replace=True), annotate, step, False):
        if loaded_lists(empty)[0]["digest"] == OLD.digest:
            assert ladder_in_graph(empty, "ab", "ac", OLD).steps == 1
        load(empty, NEW, replace=True)
        assert snapshot(empty) == fresh


def test_what_a_kill_left_at_146f8d5_is_cleared_up(empty):
    load(empty, OTHER)
    alone = snapshot(empty)
    load(empty, OLD)
    run(
        empty,
        "MATCH (l {name: 'mine'}) SET l = $left",
        left={"name": "mine (unfinished)", "unfinished": "mine", "managed": True},
    )
    load(empty, OTHER)
    assert snapshot(empty) == alone


def test_the_next_unload_finishes_a_killed_one(empty, step):
    for _ in kills(empty, lambda mortal: unload(mortal, "mine"), load_old, step):
        unload(empty, "mine")
        assert not snapshot(empty)


def test_any_writer_clears_up_after_a_killed_load(empty, step):
    load(empty, OTHER)
    alone = snapshot(empty)
    for _ in kills(empty, lambda mortal: load(mortal, OLD), lambda _: None, min(step, 2)):
        load(empty, OTHER)
        assert snapshot(empty) == alone


def wait_for_a_batch(database, client):
    while not value(database, "MATCH (:WordList {unfinished: 'nyt'})<-[r]-() RETURN count(r)"):
        assert client.poll() is None, "the load ended before it could be interrupted"
        time.sleep(0.05)


def test_killing_the_process_lets_go_of_the_lock(empty):
    load(empty, OTHER)
    before = snapshot(empty)
    with subprocess.Popen([sys.executable, "-m", "wordle_graph", "load"]) as client:
        wait_for_a_batch(empty, client)
        client.kill()
    assert [row["name"] for row in loaded_lists(empty)] == ["other"]
    assert unload(empty, "nyt").words
    assert snapshot(empty) == before
