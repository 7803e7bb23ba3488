"""How light a colour is, for what must still read in grey."""

import re

# Darker colours are outlines, lettering, or the ground under white lettering, so they stay dark.
DARK = 0.4
_WALL = re.compile(r'(<rect [^>]*\bfill=")(#[0-9a-fA-F]{3,6})(?=")')


def lightness(colour: str) -> float:
    digits = colour[1:] if len(colour) > 5 else "".join(digit * 2 for digit in colour[1:])
    red, green, blue = (int(digits[at : at + 2], 16) / 255 for at in (0, 2, 4))
    return 0.299 * red + 0.587 * green + 0.114 * blue


def with_pale_walls(scene: str) -> str:
    """A photocopier turns a dark wall black, and dark hair is lost in it."""
    return _WALL.sub(lambda wall: f"{wall[1]}#777" if lightness(wall[2]) < DARK else wall[0], scene)
