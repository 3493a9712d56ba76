"""What games do to a rating, under FIDE, US Chess, Elo, Glicko and other systems.

There is a function for each command of the command line, with its options as keywords.

>>> round(game(1400, 1600, "win", k=40).change, 2)
30.39
"""

from . import reports
from ._commands import event, fit, game, history, k, ladder, norm, pool, read, tournament
from ._core import version as __version__
from ._messages import KfactorError, KfactorWarning, Offer
from ._pool import Pool
from ._report import Record, Report

__all__ = [
    "KfactorError",
    "KfactorWarning",
    "Offer",
    "Pool",
    "Record",
    "Report",
    "__version__",
    "event",
    "fit",
    "game",
    "history",
    "k",
    "ladder",
    "norm",
    "pool",
    "read",
    "reports",
    "tournament",
]
