"""Threads for plain `def` functions, so that one that blocks holds up no other."""

import collections
import ctypes
import queue
import threading

_MOST_THREADS = 256


class TimedOut(BaseException):
    """Raised in a function whose call has timed out."""


class Threads:
    """One thread runs quick jobs in a row and sends their replies together, since switching threads is costly.

    While anything is left to do, one more thread is kept awake. It gets its turn as soon as a job blocks.
    """

    def __init__(self, flush):
        self._flush = flush
        self._jobs = collections.deque()
        self._wakeups = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._count = 0
        self._asleep = 0
        self._is_waking = False
        self._running = {}

    def run(self, key, job):
        self._jobs.append((key, job))
        self._wake_one()

    def interrupt(self, key):
        """Stops a function that is going round in Python code. One that waits in the system is left to it."""
        with self._lock:
            thread = self._running.pop(key, None)
            if thread:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(TimedOut))

    def _wake_one(self):
        """Tells whether a thread is on its way."""
        with self._lock:
            if self._is_waking:
                return True
            if self._asleep > 0:
                self._asleep -= 1
            elif self._count < _MOST_THREADS:
                self._count += 1
                threading.Thread(target=self._work, daemon=True).start()
            else:
                return False
            self._is_waking = True
        self._wakeups.put(None)
        return True

    def _work(self):
        while True:
            self._wakeups.get()
            self._is_waking = False
            self._flush()
            self._run_all()

    def _run_all(self):
        has_replies = False
        while True:
            with self._lock:
                entry = self._jobs.popleft() if self._jobs else None
                self._asleep += entry is None
            if entry is None:
                return self._flush()
            if (has_replies or self._jobs) and not self._wake_one():
                self._flush()
            try:
                self._run_one(*entry)
            except TimedOut:
                pass
            has_replies = True

    def _run_one(self, key, job):
        try:
            self._running[key] = threading.get_ident()
            job()
        finally:
            with self._lock:
                self._running.pop(key, None)
