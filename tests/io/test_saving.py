"""Saving respects the file that it replaces, leaves no drafts to pile up, and is safe beside other saves."""

import contextlib
import errno
import os
import stat
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import lagfit as lf
import pytest
from lagfit.io import atomic
from lagfit.io.atomic import atomic_writer

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Owners, modes and locks are those of POSIX")

OLD, NEW = lf.Polynomial(A=[1, 0.5]), lf.Polynomial(A=[1, 0.7])
IS_ROOT = os.name == "posix" and os.geteuid() == 0
USER, GROUP = 12345, 23456
KILLED_SAVE = """
import os, signal, sys, lagfit as lf
os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
lf.Polynomial(A=[1, 0.9]).save(sys.argv[1])
"""


@pytest.fixture
def path():
    """A saved model, in a folder that every user can reach and change."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        OLD.save(Path(folder, "model.json"))
        yield Path(folder, "model.json")


@contextlib.contextmanager
def without_privileges():
    if IS_ROOT:
        os.seteuid(USER)
    try:
        yield
    finally:
        if IS_ROOT:
            os.seteuid(0)


def ownership(path):
    status = path.stat()
    return status.st_uid, status.st_gid, stat.S_IMODE(status.st_mode)


def names_beside(path):
    return sorted(one.name for one in path.parent.iterdir())


@pytest.mark.parametrize(("mode", "user"), [(0o444, contextlib.nullcontext), (0o446, without_privileges)])
def test_a_read_only_file_is_refused(path, mode, user):
    os.chown(path, USER if IS_ROOT else -1, -1)
    path.chmod(mode)
    with user(), pytest.raises(lf.ModelFileError, match=r"model.json': it is read-only"):
        NEW.save(path)
    assert (lf.load(path).params, names_beside(path)) == (OLD.params, ["model.json"])


def test_owner_group_and_mode_are_kept(path):
    os.chown(path, *(USER, GROUP) if IS_ROOT else (-1, max(os.getgroups(), default=-1)))
    path.chmod(0o640)
    before = ownership(path)
    NEW.save(path)
    assert (lf.load(path).params, ownership(path)) == (NEW.params, before)


def test_a_user_can_save_over_a_file_that_is_shared(path):
    path.chmod(0o666)
    with without_privileges():
        NEW.save(path)
    assert (lf.load(path).params, ownership(path)[2]) == (NEW.params, 0o666)


def test_a_new_file_has_the_usual_mode(path):
    (plain := path.with_name("plain")).touch()
    assert ownership(path) == ownership(plain)


def test_killed_saves_leave_one_draft_and_the_next_save_none(path):
    path.with_name(".lagfit-notes.tmp").touch()
    for name in ("model.json", "other.json", "model.json"):
        assert subprocess.run([sys.executable, "-c", KILLED_SAVE, path.with_name(name)], check=False).returncode < 0
        assert (lf.load(path).params, len(names_beside(path))) == (OLD.params, 3)
    NEW.save(path)
    assert names_beside(path) == [".lagfit-notes.tmp", "model.json"]


def test_a_save_under_way_keeps_its_draft(path):
    with atomic_writer(path) as stream:
        stream.write("slow")
        NEW.save(path)
        subprocess.run([sys.executable, "-c", f"import lagfit; lagfit.Polynomial().save({str(path)!r})"], check=True)
    assert (path.read_text(), names_beside(path)) == ("slow", ["model.json"])


def test_a_draft_that_is_removed_before_its_lock_is_made_again(path, monkeypatch):
    lock = atomic._lock

    def lock_after_another_save(draft):
        monkeypatch.undo()
        OLD.save(path)
        return lock(draft)

    monkeypatch.setattr(atomic, "_lock", lock_after_another_save)
    NEW.save(path)
    assert (lf.load(path).params, names_beside(path)) == (NEW.params, ["model.json"])


def test_a_file_system_without_locks(path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", refuse)
    with atomic_writer(path) as stream:
        stream.write("slow")
        NEW.save(path)
    assert path.read_text() == "slow"


def test_saves_on_threads_leave_a_whole_file(path):
    def save_and_load(k):
        lf.Polynomial(B=[k]).save(path)
        return lf.load(path).B[0]

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(save_and_load, range(1, 201))) <= set(range(1, 201))
    assert names_beside(path) == ["model.json"]


def test_a_crowded_folder_is_listed_once(path, monkeypatch):
    monkeypatch.setattr(atomic, "_CROWDED_FOLDER", 0)
    listdir, listed = os.listdir, []
    monkeypatch.setattr(os, "listdir", lambda folder: (listed.append(folder), listdir(folder))[1])
    for _ in range(3):
        NEW.save(path)
    assert len(listed) == 1
