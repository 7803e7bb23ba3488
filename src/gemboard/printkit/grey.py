"""Colours as greys that save ink and survive a photocopier."""

import re

from gemboard.art.shades import DARK, lightness

_PAINT = re.compile(r'\b(fill|stroke|stop-color)="(#[0-9a-fA-F]{3,8})"')
_INK_KEPT = 0.42
# Any lettering that is darker than this is printed dark, or a photocopier would drop it.
_PALE = 0.8
# A photocopier drops pale greys, and an icon must still be known by its shape.
_OUTLINED = '<g stroke="#222" stroke-width="0.55" stroke-linejoin="round"'


def grey_of(colour: str) -> str:
    light = lightness(colour)
    level = light if light < DARK else 1 - (1 - light) * _INK_KEPT
    return "#" + f"{round(level * 255):02x}" * 3 + colour[7:]


def _lettering_of(colour: str) -> str:
    light = lightness(colour)
    return "#fff" if light > _PALE else "#000" if light < DARK else "#444"


def in_grey(drawing: str) -> str:
    """Only inside tags, since a comic's own text may look like a colour."""

    def repainted(tag: re.Match[str]) -> str:
        shade = _lettering_of if " font-size=" in tag[0] else grey_of
        return _PAINT.sub(lambda paint: f'{paint[1]}="{shade(paint[2])}"', tag[0])

    return re.sub("<[^>]*>", repainted, drawing.replace('<g data-coloured=""', _OUTLINED))
