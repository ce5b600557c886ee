"""Many games between bots, and what they show.

The names in `__all__` are the public interface. The modules beneath are not.
"""

from mindtable.arena.leagues.run import league
from mindtable.arena.leagues.standings import Standings
from mindtable.arena.referee import Outcome
from mindtable.arena.result import Result
from mindtable.arena.run import play

__all__ = ["Outcome", "Result", "Standings", "league", "play"]
