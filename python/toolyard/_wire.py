"""JSON-RPC with the gateway, one message a line. Any thread may send."""

import base64
import dataclasses
import datetime
import enum
import itertools
import json
import os
import threading
from concurrent.futures import Future
from decimal import Decimal
from pathlib import PurePath
from uuid import UUID


def _plain(value):
    if dataclasses.is_dataclass(value):
        return dataclasses.asdict(value)
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if isinstance(value, (set, frozenset)):
        return list(value)
    if isinstance(value, (bytes, bytearray)):
        return base64.b64encode(value).decode()
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, (Decimal, PurePath, UUID)):
        return str(value)
    raise TypeError(f"a value of type {type(value).__name__} cannot be written as JSON")


_encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, allow_nan=False, default=_plain).encode


class Wire:
    def __init__(self):
        # The wire moves to descriptors of its own, so that no print, library or subprocess can touch it.
        self._input = os.fdopen(os.dup(0), "rb", buffering=0)
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._lock = threading.Lock()
        self._ids = itertools.count(1)
        self._waiting = {}

    def batches(self):
        """Yields the requests and notifications that arrived together, until the gateway has gone."""
        parts = []
        while True:
            chunk = self._input.read(1 << 18)
            if not chunk:
                return
            whole, newline, rest = chunk.rpartition(b"\n")
            if newline:
                messages = self._decode(b"".join(parts + [whole]))
                parts = []
                yield [message for message in messages if "method" in message or self._settle(message)]
            parts.append(rest)

    def reply(self, request_id, result, flush=True):
        self._write('{"jsonrpc":"2.0","id":%d,"result":%s}\n' % (request_id, _encode(result)), flush)

    def flush(self):
        self._write("")

    def notify(self, method, params):
        self._write(_encode({"jsonrpc": "2.0", "method": method, "params": params}) + "\n")

    def request(self, method, params):
        request_id = next(self._ids)
        line = _encode({"jsonrpc": "2.0", "id": request_id, "method": method, "params": params})
        answer = self._waiting[request_id] = Future()
        self._write(line + "\n")
        return answer

    def _decode(self, lines):
        """Python refuses an integer of thousands of digits, which must cost that message alone."""
        try:
            return json.loads(b"[" + lines.replace(b"\n", b",") + b"]")
        except ValueError as error:
            if b"\n" in lines:
                return [message for line in lines.split(b"\n") for message in self._decode(line)]
            message = json.loads(lines, parse_int=float)
            if "method" not in message:
                return [{"id": int(message["id"]), "error": {"message": str(error)}}]
            self.reply(message["id"], {"failure": f"ValueError: {error}"})
            return []

    def _settle(self, message):
        answer = self._waiting.pop(message["id"])
        if not answer.set_running_or_notify_cancel():
            return
        if "error" in message:
            answer.set_exception(RuntimeError(message["error"]["message"]))
        else:
            answer.set_result(message["result"])

    def _write(self, line, flush=True):
        with self._lock:
            # Half a surrogate pair has no UTF-8, and this writes it as JSON does.
            self._output.write(line.encode(errors="backslashreplace"))
            if flush:
                self._output.flush()
