"""The real bot with one thing changed, as entry points for `running_bot`."""

import sys

from bot import cli, client, replies
from bot.storage import database
from bot.worker import Worker

PATIENT = f"{__name__}:patient"
QUICK_TO_OVERRUN = f"{__name__}:quick_to_overrun"
QUICK_TO_STOP = f"{__name__}:quick_to_stop"
UNABLE_TO_SEND_CARDS = f"{__name__}:unable_to_send_cards"
OUT_OF_PAGES = f"{__name__}:out_of_pages"
LISTING_IMPORTS = f"{__name__}:listing_imports"

AGES = 600


def patient():
    """On a busy machine the worker, which gives way to everything else, can be very slow."""
    Worker.seconds_allowed = client._SECONDS_TO_FINISH = client._SECONDS_TO_REFUSE = AGES
    cli.main()


def quick_to_overrun():
    Worker.seconds_allowed = 0.01
    cli.main()


def quick_to_stop():
    Worker.seconds_allowed = client._SECONDS_TO_REFUSE = AGES
    client._SECONDS_TO_FINISH = 0.1
    cli.main()


def unable_to_send_cards():
    """A bug that strikes after the commit."""
    replies._as_message = None
    cli.main()


def out_of_pages():
    """SQLite raises this limit to the file's present size, and past it reports a full disk."""
    database._PRAGMAS += "PRAGMA max_page_count = 1;"
    cli.main()


def listing_imports():
    patient()
    print("Imported:", *sorted({name.partition(".")[0] for name in sys.modules}))
