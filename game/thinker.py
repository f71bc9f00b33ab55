"""Slow thinking (bots, hints, the review) in a second process, so the window keeps its frame rate."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game import heap
from game.i18n import language, set_language

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_PROCESSES_FOR_A_JOB = 2


class ThinkingError(RuntimeError):
    """A job raised an exception in the other process. The message is its traceback."""


@dataclass
class _Job:
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    deliver: Callable[[Any], None]
    progress: Callable[[float], None] | None
    processes_lost: int = 0


class Thinker:
    """Works on the latest question alone. One that loses two processes is answered in this one."""

    def __init__(self, in_process: bool = False) -> None:
        self._always_here = in_process
        self.in_process = in_process
        """Whether the last answer was worked out in this process."""
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._wanted: _Job | None = None
        self._ready = self._running = False

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def ask(
        self,
        deliver: Callable[[Any], None],
        function: Callable[..., Any],
        *arguments: Any,
        progress: Callable[[float], None] | None = None,
    ) -> None:
        """A later `poll` calls `deliver(function(*arguments))`. The function must be picklable.

        With `progress`, the function gets a keyword of that name, to call with the share that it has done.
        """
        self.forget()
        self._wanted = _Job(function, arguments, deliver, progress)

    def forget(self) -> None:
        """Work under way is stopped. A new process starts sooner than most work would end."""
        self._wanted = None
        if self._running:
            self._stop_process()

    def poll(self) -> None:
        job = self._wanted
        if job is None:
            return
        if self._always_here or job.processes_lost >= _PROCESSES_FOR_A_JOB:
            self._wanted = None
            self.in_process = True
            keywords = {"progress": job.progress} if job.progress else {}
            job.deliver(job.function(*job.arguments, **keywords))
            return
        try:
            if not self._answered(job):
                return
            heard = self._pipe.recv()
        except (OSError, EOFError):
            self._stop_process()
            job.processes_lost += 1
            return
        if job.progress and isinstance(heard, float):
            job.progress(heard)
            return
        answer, error = heard
        self._wanted = None
        self._running = self.in_process = False
        if error:
            raise ThinkingError(error)
        job.deliver(answer)

    def close(self) -> None:
        self.forget()
        self._stop_process()

    def _answered(self, job: _Job) -> bool:
        process = self._process = self._process or self._start_process()
        # On Windows a process that dies before it has taken its end of the pipe gives no end-of-file.
        # Sending to it could block, so nothing is sent until it has spoken.
        if not process.is_alive():
            raise EOFError
        if not self._ready and self._pipe.poll():
            self._ready = self._pipe.recv()
        if self._ready and not self._running:
            self._pipe.send((language(), job.function, job.arguments, job.progress is not None))
            self._running = True
        return self._running and bool(self._pipe.poll())

    def _start_process(self) -> BaseProcess:
        import multiprocessing

        # Spawn is all that Windows has, and forking a process that owns a window is unsafe elsewhere.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end:
            process.start()
        return process

    def _stop_process(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process = None
        self._ready = self._running = False


def _serve(pipe: Connection) -> None:
    # The pipe closes when the game ends or is killed, so this process never outlives it.
    with suppress(EOFError, OSError, KeyboardInterrupt):
        pipe.send(True)
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes(), pipe))
            heap.trim()  # A search's tree is of no more use, and the next question may be minutes away.


def _answer(question: bytes, pipe: Connection) -> bytes:
    import pickle

    try:
        spoken, function, arguments, reports = pickle.loads(question)
        set_language(spoken)
        keywords = {"progress": lambda share: pipe.send(float(share))} if reports else {}
        return pickle.dumps((function(*arguments, **keywords), ""))
    except Exception:
        return pickle.dumps((None, traceback.format_exc()))
