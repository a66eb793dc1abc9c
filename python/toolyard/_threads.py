"""Threads for plain `def` functions, so that one that blocks holds up no other."""

import ctypes
import queue
import threading

_MOST_THREADS = 256


class TimedOut(BaseException):
    """Raised in a function whose call has timed out."""


class Threads:
    def __init__(self):
        self._jobs = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._count = 0
        self._unfinished = 0
        self._running = {}

    def run(self, key, job):
        with self._lock:
            self._unfinished += 1
            if self._count < min(self._unfinished, _MOST_THREADS):
                self._count += 1
                threading.Thread(target=self._work, daemon=True).start()
        self._jobs.put((key, job))

    def interrupt(self, key):
        """Stops a function that is going round in Python code. One that waits in the system is left to it."""
        with self._lock:
            thread = self._running.pop(key, None)
            if thread:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(TimedOut))

    def _work(self):
        while True:
            try:
                self._run_next()
            except TimedOut:
                pass

    def _run_next(self):
        key, job = self._jobs.get()
        try:
            self._running[key] = threading.get_ident()
            job()
        finally:
            with self._lock:
                self._running.pop(key, None)
                self._unfinished -= 1
