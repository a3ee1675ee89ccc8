"""Writing a file so that it is either whole or untouched."""

import contextlib
import errno
import os
import re
import stat
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO, TypeAlias

from lagfit.core.text import quoted
from lagfit.errors import DataError, LagfitError

if sys.platform != "win32":
    import fcntl

FilePath: TypeAlias = str | os.PathLike[str]

_DRAFT_NAME = re.compile(r"\.lagfit-[0-9a-f]{16}\.tmp")
_CLOSED_DRAFT_SECONDS = 60.0  # On Windows, a draft is closed for a moment before it is renamed.
# A process lists a folder with more files than this only once, or saving n models would take n squared steps.
_CROWDED_FOLDER = 1000
_crowded: set[tuple[int, Path]] = set()


@contextlib.contextmanager
def atomic_writer(
    path: FilePath, failure: type[LagfitError] = DataError, drafts: Path | None = None
) -> Iterator[TextIO]:
    """Open a text file that takes the place of `path` only once it is complete and on the disk.

    Until then it is a draft beside `path`, or in the folder `drafts`. A read-only file is refused, and another keeps
    its owner, group and mode. An OSError is raised as `failure`.
    """
    try:
        with _replacing(path, drafts) as stream:
            yield stream
    except OSError as error:
        raise failure(f"Cannot write {quoted(path, 200)}: {error.strerror}.") from error


@contextlib.contextmanager
def _replacing(path: FilePath, drafts: Path | None) -> Iterator[TextIO]:
    given = Path(path).expanduser()
    if given.exists() and not given.is_file():
        # Renaming would replace a device or a pipe. A folder fails here, with the usual error.
        with given.open("w", encoding="utf-8", newline="") as device:
            yield device
        return
    target = given.resolve()  # Through a link, not over it.
    folder, old = drafts or target.parent, _status_if_writable(target)
    _remove_abandoned_drafts(folder)
    draft, stream = _new_draft(folder, 0o666 if old is None else 0o600)
    try:
        with stream:
            if old is not None:
                _copy_ownership(old, stream.fileno())
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
            if sys.platform == "win32":
                stream.close()  # Windows renames no open file. Elsewhere, closing would give up the lock too soon.
            draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _status_if_writable(target: Path) -> os.stat_result | None:
    """Return the status of the file to replace, or None if there is none. Raise PermissionError if it is read-only.

    Renaming asks only for the right to change the folder. Root may write to anything, so the mode is checked too.
    """
    try:
        status = target.stat()
    except FileNotFoundError:
        return None
    may_write = os.access(target, os.W_OK, effective_ids=os.access in os.supports_effective_ids)
    if not (may_write and status.st_mode & 0o222):
        raise PermissionError(errno.EACCES, "it is read-only. Make it writable, or choose another name")
    return status


def _copy_ownership(old: os.stat_result, draft: int) -> None:
    """Give an open draft the old file's mode, and its group and owner as far as this user may."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):  # A user can choose only among their own groups.
            os.fchown(draft, -1, old.st_gid)
        os.fchmod(draft, stat.S_IMODE(old.st_mode))
        with contextlib.suppress(OSError):  # Only root can give a file away.
            os.fchown(draft, old.st_uid, -1)


def _new_draft(folder: Path, mode: int) -> tuple[Path, TextIO]:
    """Create and open a draft, which other saves leave alone for as long as it is open."""
    while True:
        draft = folder / f".lagfit-{os.urandom(8).hex()}.tmp"
        stream = open(  # noqa: SIM115
            draft, "x", encoding="utf-8", newline="", opener=lambda name, flags: os.open(name, flags, mode)
        )
        # Until it is locked, another save can take it for abandoned.
        if _lock(stream.fileno()) and draft.exists():
            return draft, stream
        stream.close()


def _lock(draft: int) -> bool:
    """Lock an open draft until it is closed or its process ends. Return False if another save is removing it."""
    if sys.platform != "win32":
        try:
            fcntl.flock(draft, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            # On a file system without locks, no other save can lock and remove it either.
            return not isinstance(error, BlockingIOError)
    return True


def _remove_abandoned_drafts(folder: Path) -> None:
    """Remove the drafts that killed processes left in a folder. One that cannot be removed does not stop the save."""
    visit = os.getpid(), folder
    if visit in _crowded:
        return
    with contextlib.suppress(OSError):
        names = os.listdir(folder)  # noqa: PTH208  # A Path for each name would take several times as long.
        if len(names) > _CROWDED_FOLDER:
            _crowded.add(visit)
        for name in filter(_DRAFT_NAME.fullmatch, names):
            with contextlib.suppress(OSError):
                _remove_unless_in_use(folder / name)


def _remove_unless_in_use(draft: Path) -> None:
    """Remove a draft, or raise OSError if a save has it open."""
    if sys.platform == "win32":
        if time.time() - draft.stat().st_mtime > _CLOSED_DRAFT_SECONDS:
            draft.unlink()  # Windows removes no open file.
    else:
        descriptor = os.open(draft, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
            draft.unlink()
        finally:
            os.close(descriptor)
