"""The main loop of a worker process: takes a function from its parent, then answers each argument that follows."""

import gc
import os
import pickle
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

import psutil

from pursuant.errors import PursuantError


def main() -> None:
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a library prints must not pass for a reply.
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=[requests], daemon=True).start()
    gc.disable()  # Imports and weights are no garbage.
    function = pickle.loads(requests.get())
    gc.freeze()
    gc.enable()
    reply = psutil.Process().memory_info().rss
    while True:
        pickle.dump(reply, replies)
        replies.flush()
        try:
            reply = function(pickle.loads(requests.get()))
        except PursuantError as error:
            reply = error


def _listen(requests: "SimpleQueue[bytes]") -> None:
    """Receive calls, and end the process when its parent has gone, even in the middle of one."""
    with suppress(Exception):
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    os._exit(0)


if __name__ == "__main__":
    main()
