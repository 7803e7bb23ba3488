"""TZIMANIOUS's kit."""

import re
from collections.abc import Callable
from html import escape, unescape

from gemboard.art.comic import draw_panel
from gemboard.art.island import STATION_COLOURS, draw_island
from gemboard.art.qr import printed_qr
from gemboard.art.shapes import GOLD, INK, outlined
from gemboard.games.tzimanious import GAME, TzimaniousSetup
from gemboard.games.tzimanious.cards import DIAMOND_PILE, QUIZ_LENGTH, SHORT_PILE, quiz_pile
from gemboard.games.tzimanious.mystery import MYSTERIES
from gemboard.games.tzimanious.paper import DIAMOND_CARD, MYSTERY_CARD, SHORT_CODES
from gemboard.kernel.printed import BOARD, qr_text
from gemboard.kernel.story import Panel, Picture, Story, Video
from gemboard.printkit import pieces
from gemboard.printkit.order import Part
from gemboard.printkit.workshop import Facts, Workshop

MOST_IN_A_PILE = 200
_LONGEST_LABEL_LINE = 12
# C7 and C8: the mysteries that differ when the class plays together.
_AS_A_CLASS = {
    "any_station": "class-any_station",
    "short_question": "class-short_question",
    "gift": "class-gift",
    "lose_turn": "again",
}


def _badge(shop: Workshop, card: str) -> Facts:
    name = {MYSTERY_CARD: "topic-short", DIAMOND_CARD: "topic-diamond"}.get(card, f"station-{card}")
    colour = STATION_COLOURS.get(card, GOLD if card == DIAMOND_CARD else "#a99bf5")
    return {
        "card": card,
        "name": shop.names[card] if card in shop.names and card in GAME.stations else shop.say(name),
        "icon": shop.icon(card),
        "colour": "#ffffff",
        "rim": shop.colour(colour),
        "about": ""
        if card in shop.names
        else shop.say(f"station-{card}-about" if card in GAME.stations else f"print-about-{card}"),
    }


def _setup(shop: Workshop) -> TzimaniousSetup:
    assert isinstance(shop.order.setup, TzimaniousSetup)
    return shop.order.setup


def _stations(shop: Workshop) -> list[Facts]:
    return [_badge(shop, station) for station in _setup(shop).stations]


def _badges(shop: Workshop) -> list[Facts]:
    return [*_stations(shop), _badge(shop, MYSTERY_CARD), _badge(shop, DIAMOND_CARD)]


def _code(shop: Workshop, card: str) -> Facts:
    return {"qr": shop.drawing(printed_qr(qr_text(GAME.id, card, shop.version))), "short": SHORT_CODES[card]}


def _board(shop: Workshop) -> Facts:
    picture = draw_island(_setup(shop), saves_ink=shop.order.grey)
    labels = "".join(
        _label(_badge(shop, label.station)["name"], label.x, label.y) for label in picture.labels
    )
    return {
        "picture": shop.framed(picture.view_box, picture.drawing + labels),
        "legend": [],
        "code": _code(shop, BOARD),
    }


def _label(name: str, x: float, y: float) -> str:
    breaks = [at for at, letter in enumerate(name) if letter in " -" and len(name) >= _LONGEST_LABEL_LINE]
    middle = min(breaks, key=lambda at: abs(2 * at - len(name)), default=-1)
    lines = [name] if middle < 0 else [name[: middle + 1].strip(), name[middle + 1 :]]
    size = min(27, 330 / max(map(len, lines)))
    rows = (
        f'<text x="{x}" y="{y + size * (row + 0.85 - len(lines) / 2):.0f}">{escape(line)}</text>'
        for row, line in enumerate(lines)
    )
    lettering = f'font-size="{size:.0f}" font-weight="700" text-anchor="middle" fill="{INK}"'
    return f'<g {lettering} paint-order="stroke" {outlined(7, "#fff")}>{"".join(rows)}</g>'


def _station_cards(shop: Workshop) -> Facts:
    return {"cards": [{**badge, **_code(shop, badge["card"])} for badge in _badges(shop)]}


def _notebooks(shop: Workshop) -> Facts:
    return {
        "stations": _stations(shop),
        "pawns": pieces.pawns(shop),
        "gem": shop.icon("gem"),
        "bonus": shop.icon("diamond", INK if shop.order.grey else "#f0a800"),
    }


def _stories(shop: Workshop) -> list[tuple[Story, Facts]]:
    """A story is known by its station's number and its own, such as 3.2."""
    return [
        (
            story,
            {
                "title": f"{at}.{number}  {story.title}",
                "badge": _badge(shop, station),
                "questions": [shop.question(shop.content.questions[card]) for card in story.questions],
            },
        )
        for at, station in enumerate(_setup(shop).stations, start=1)
        for number, story in enumerate(shop.content.stories_at(station), start=1)
    ]


def _piles(shop: Workshop) -> list[Facts]:
    content, stations = shop.content, _setup(shop).stations
    titles: dict[str, str] = {}
    for pile in filter(None, (quiz_pile(content, station) for station in stations)):
        at = ", ".join(
            _badge(shop, station)["name"] for station in stations if quiz_pile(content, station) == pile
        )
        titles[pile] = shop.say("print-pile-quiz", stations=at, count=QUIZ_LENGTH)
    titles |= {
        pile: shop.say(f"print-pile-{pile}") for pile in (SHORT_PILE, DIAMOND_PILE) if pile in content.topics
    }
    piles = []
    for pile, title in (titles or {next(iter(content.topics)): shop.say("print-pile-short")}).items():
        cards = content.topics[pile]
        if len(cards) > MOST_IN_A_PILE:
            shop.notes.append(shop.say("print-note-pile", most=MOST_IN_A_PILE, count=len(cards)))
        questions = [shop.question(shop.content.questions[card]) for card in cards[:MOST_IN_A_PILE]]
        card = DIAMOND_CARD if pile == DIAMOND_PILE else None
        piles.append({"title": title, "questions": questions, "notes": [], "card": card})
    return piles


def _page(shop: Workshop, page: Panel | Picture | Video) -> Facts:
    if isinstance(page, Panel):
        cast = tuple(shop.content.cast[figure.who] for figure in page.cast)
        return {"picture": shop.drawing(draw_panel(page, cast, saves_ink=shop.order.grey)), "text": ""}
    if isinstance(page, Picture):
        picture = shop.picture(page.media)
        return {"picture": picture, "text": "" if picture else page.description}
    return {"picture": None, "text": shop.say("print-video") + "\n" + _spoken(shop.pack.media[page.captions])}


def _spoken(captions: bytes) -> str:
    cues = (cue.partition("-->")[2].partition("\n")[2] for cue in captions.decode().split("\n\n"))
    return " ".join(unescape(re.sub("<[^>]*>", "", " ".join(cues))).split())


def _booklet(shop: Workshop) -> Facts:
    outcomes = [
        [shop.say(f"print-mystery-{one}") for one in (mystery, _AS_A_CLASS.get(mystery, mystery))]
        for mystery in (*MYSTERIES, "again")
    ]
    return {
        "stories": [
            {**facts, "pages": [_page(shop, page) for page in story.pages]} for story, facts in _stories(shop)
        ],
        "mysteries": outcomes,
        "mystery_card": MYSTERY_CARD,
        "piles": _piles(shop),
    }


def _key(shop: Workshop) -> Facts:
    stories = [
        {**facts, "notes": [shop.say("print-discuss", text=story.notes.discuss)] * bool(story.notes.discuss)}
        for story, facts in _stories(shop)
    ]
    disclosure = {
        "title": shop.say("notes-if_disclosed"),
        "questions": [],
        "notes": [shop.say("notes-if_disclosed-always")],
    }
    return {"groups": [*stories, *_piles(shop), disclosure]}


def _positions(shop: Workshop) -> Facts:
    return {**pieces.positions(shop, ["diamonds", "bonus", "misses"]), "map": _board(shop)["picture"]}


PARTS: dict[Part, Callable[[Workshop], Facts]] = {
    "contents": lambda shop: pieces.contents(shop, _badges(shop)),
    "class_play": lambda shop: pieces.guides(shop, "class-tzimanious"),
    "rules": lambda shop: pieces.rules(shop, _badges(shop)),
    "board": _board,
    "poster": _board,
    "station_cards": _station_cards,
    "notebooks": _notebooks,
    "diamonds": _notebooks,
    "pieces": pieces.pieces,
    "booklet": _booklet,
    "key": _key,
    "answer_cards": pieces.answer_cards,
    "positions": _positions,
    "plan": lambda shop: pieces.guides(shop, "teach", "play", "discuss"),
    "home_sheet": lambda shop: pieces.guides(shop, "home"),
}
