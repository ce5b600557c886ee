"""PettingZoo environments: `mind_war_v0`, `literature_v0`, `mind_game_v0` and `second_sight_v0`.

Importing this package registers them for `pettingzoo.make`, which reads no entry points.
"""

try:
    from pettingzoo import register
except ImportError as error:
    raise ImportError(
        "mindtable.envs needs PettingZoo 1.27 or later: pip install 'pettingzoo>=1.27'"
    ) from error

from mindtable.envs import literature_v0, mind_game_v0, mind_war_v0, second_sight_v0

__all__ = ["literature_v0", "mind_game_v0", "mind_war_v0", "second_sight_v0"]

for _name in __all__:
    register("aec", f"mindtable/{_name}", f"{__name__}.{_name}:env")
