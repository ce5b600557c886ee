"""`expert`'s move, with its reason."""

from collections.abc import Sequence

from mindtable.core.coaching import Hint
from mindtable.mindgame.bots.expert import ExpertBot
from mindtable.mindgame.view import View


def hint(view: View, names: Sequence[str]) -> Hint:
    return Hint(ExpertBot(0).choose(view), "This did best in deals that fit what you have seen.")
