"""What the workshop's menus are made from."""

from mindtable.mindgame.cardsets.parts import parts


def menus() -> object:
    return parts()
