"""Being asked to stop, by Ctrl+C or by a service manager."""

import asyncio
import signal
import sys


def when_asked_to_stop() -> asyncio.Event:
    """From now on a signal to stop only sets this, so that the work in hand can be finished."""
    asked, loop = asyncio.Event(), asyncio.get_running_loop()
    if sys.platform == "win32":
        # Its event loop takes no handlers. Ctrl+Break is what a service manager sends there.
        signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(asked.set))
        signal.signal(signal.SIGBREAK, lambda *_: loop.call_soon_threadsafe(asked.set))
    else:
        loop.add_signal_handler(signal.SIGINT, asked.set)
        loop.add_signal_handler(signal.SIGTERM, asked.set)
    return asked
