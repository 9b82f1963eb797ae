#!/usr/bin/env python3
"""Baseline: the cost of one 900x900 Ludo picture in Pillow (10.1 or newer).

Plays a seeded four-player game. For each of 100 successive positions it copies
a cached background (board and names), pastes pre-drawn anti-aliased sprites
(trail, pieces, die) and encodes the result in memory. Prints one JSON line with
the median CPU milliseconds (draw + encode) and the median bytes per frame.
The game only supplies positions to draw: it does not follow the bot's rules.
"""

import io
import json
import random
import time
from collections.abc import Iterable, Iterator
from statistics import median

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]
Ink = tuple[int, ...]
Pieces = list[list[int]]
Position = tuple[Pieces, int, int, list[Point]]
SpriteKey = tuple[str | int, ...]
Placement = tuple[SpriteKey, int, int]

CELL = 60
SIZE = 15 * CELL
OVERSAMPLE = 4  # ImageDraw does not anti-alias shapes: draw large, then shrink.
FRAMES = 100
OPENING_MOVES = 60  # Played but not measured, so that the board is busy.

WHITE, INK, GRID = (255, 255, 255), (32, 34, 40), (150, 154, 162)
COLOURS = [(226, 56, 56), (38, 166, 84), (246, 196, 32), (44, 112, 226)]
NAMES = ["Red player", "Green player", "Yellow player", "Blue player"]
PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}

# A piece's progress: -1 in the yard, 0-50 on the track, 51-55 in the lane, 56 home.
YARD, LANE, HOME = -1, 51, 56


def rotate(point: Point, player: int) -> Point:
    """Turn a point (in cells) from the first player's quarter to `player`'s."""
    x, y = point
    for _ in range(player):
        x, y = 15 - y, x
    return x, y


QUARTER = (
    [(x + 0.5, 6.5) for x in range(1, 6)]
    + [(6.5, y + 0.5) for y in range(5, -1, -1)]
    + [(7.5, 0.5), (8.5, 0.5)]
)
TRACK = [rotate(point, player) for player in range(4) for point in QUARTER]
SAFE = {TRACK[13 * player + step] for player in range(4) for step in (0, 8)}
YARD_SLOTS = [(2.2, 2.2), (3.8, 2.2), (2.2, 3.8), (3.8, 3.8)]


def centre_of(player: int, piece: int, progress: int) -> Point:
    """Where a piece stands, in cells."""
    if progress == YARD:
        return rotate(YARD_SLOTS[piece], player)
    if progress < LANE:
        return TRACK[(13 * player + progress) % len(TRACK)]
    return rotate((progress - LANE + 1.5, 7.5), player)


def play(seed: int = 1) -> Iterator[Position]:
    """Yield (pieces, player, die, trail) after each move of a random game."""
    rng = random.Random(seed)
    pieces = [[YARD] * 4 for _ in range(4)]
    player = 0
    while [HOME] * 4 not in pieces:
        die = rng.randint(1, 6)
        movable = [
            piece
            for piece, at in enumerate(pieces[player])
            if (die == 6 if at == YARD else at + die <= HOME)
        ]
        if movable:
            piece = rng.choice(movable)
            start = pieces[player][piece]
            end = pieces[player][piece] = 0 if start == YARD else start + die
            capture(pieces, player, centre_of(player, piece, end))
            trail = [centre_of(player, piece, at) for at in range(start, end)]
            yield [list(row) for row in pieces], player, die, trail
        if die != 6:
            player = (player + 1) % 4


def capture(pieces: Pieces, mover: int, square: Point) -> None:
    """Send the other players' pieces on `square` back to their yards."""
    if square in SAFE:
        return
    for player, row in enumerate(pieces):
        for piece, at in enumerate(row):
            if player != mover and centre_of(player, piece, at) == square:
                row[piece] = YARD


class Canvas:
    """An oversampled square drawing surface, measured in cells."""

    UNIT = CELL * OVERSAMPLE

    def __init__(self, cells: int, mode: str, fill: Ink) -> None:
        self.image = Image.new(mode, (cells * self.UNIT, cells * self.UNIT), fill)
        self.draw = ImageDraw.Draw(self.image)

    def box(self, centre: Point, half: float) -> tuple[int, int, int, int]:
        x, y = centre
        left, top, right, bottom = (
            round(v * self.UNIT) for v in (x - half, y - half, x + half, y + half)
        )
        return left, top, right - 1, bottom - 1

    def square(
        self,
        centre: Point,
        half: float,
        fill: Ink,
        outline: Ink | None = None,
        width: int = 1,
        radius: float = 0,
    ) -> None:
        self.draw.rounded_rectangle(
            self.box(centre, half),
            radius * self.UNIT,
            fill,
            outline,
            width * OVERSAMPLE,
        )

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Ink,
        outline: Ink | None = None,
        width: int = 2,
    ) -> None:
        self.draw.ellipse(self.box(centre, radius), fill, outline, width * OVERSAMPLE)

    def polygon(self, points: Iterable[Point], fill: Ink) -> None:
        self.draw.polygon([(x * self.UNIT, y * self.UNIT) for x, y in points], fill)

    def text(self, centre: Point, text: str, size: int, fill: Ink) -> None:
        font = ImageFont.load_default(size=size * OVERSAMPLE)
        xy = (centre[0] * self.UNIT, centre[1] * self.UNIT)
        self.draw.text(xy, text, fill, font, anchor="mm", stroke_width=2)

    def finish(self) -> Image.Image:
        return self.image.reduce(OVERSAMPLE)


def text_colour(player: int) -> Ink:
    return INK if player == 2 else WHITE  # White is unreadable on yellow.


def draw_background() -> Image.Image:
    canvas = Canvas(15, "RGB", WHITE)
    for square in TRACK:
        canvas.square(square, 0.5, WHITE, GRID)
    for player, colour in enumerate(COLOURS):
        base = rotate((3, 3), player)
        canvas.square(base, 3, colour)
        canvas.square(base, 2, WHITE, radius=0.4)
        for slot in YARD_SLOTS:
            canvas.disc(rotate(slot, player), 0.6, colour)
        for progress in (0, *range(LANE, HOME)):
            canvas.square(centre_of(player, 0, progress), 0.5, colour, GRID)
        canvas.polygon(
            [rotate(p, player) for p in ((6, 6), (7.5, 7.5), (6, 9))], colour
        )
        x, y = TRACK[13 * player + 8]
        for side in (-1, 1):  # A six-pointed star marks the safe square.
            corners = ((0, 0.36), (-0.31, -0.18), (0.31, -0.18))
            canvas.polygon([(x + dx, y + side * dy) for dx, dy in corners], GRID)
        label = (base[0], 0.5 if base[1] < 7.5 else 14.5)
        canvas.text(label, NAMES[player], 34, text_colour(player))
    return canvas.finish()


def draw_sprites() -> dict[SpriteKey, Image.Image]:
    """Every changing part, as a one-cell RGBA image."""
    middle = (0.5, 0.5)
    canvases: dict[SpriteKey, Canvas] = {}

    def new(*key: str | int) -> Canvas:
        canvases[key] = Canvas(1, "RGBA", (0, 0, 0, 0))
        return canvases[key]

    for player, colour in enumerate(COLOURS):
        new("trail", player).disc(middle, 0.16, colour, INK)
        for piece in range(4):
            canvas = new("piece", player, piece)
            canvas.disc(middle, 0.43, WHITE, INK)
            canvas.disc(middle, 0.34, colour)
            canvas.text(middle, str(piece + 1), 28, text_colour(player))
    for face, pips in PIPS.items():
        canvas = new("die", face)
        canvas.square(middle, 0.47, WHITE, INK, width=2, radius=0.16)
        for dx, dy in pips:
            canvas.disc((0.5 + 0.23 * dx, 0.5 + 0.23 * dy), 0.08, INK)
    return {key: canvas.finish() for key, canvas in canvases.items()}


def layout(position: Position) -> list[Placement]:
    """List (sprite key, left, top) in pixels, back to front."""
    pieces, mover, die, trail = position
    placed: list[tuple[SpriteKey, Point]] = [
        (("trail", mover), square) for square in trail
    ]
    stacked: dict[Point, int] = {}
    for player, row in enumerate(pieces):
        for piece, progress in enumerate(row):
            x, y = square = centre_of(player, piece, progress)
            below = stacked[square] = stacked.get(square, -1) + 1
            placed.append((("piece", player, piece), (min(x + 0.15 * below, 14.5), y)))
    placed.append((("die", die), (7.5, 7.5)))
    return [
        (key, round((x - 0.5) * CELL), round((y - 0.5) * CELL))
        for key, (x, y) in placed
    ]


def draw_frame(
    background: Image.Image,
    sprites: dict[SpriteKey, Image.Image],
    placements: list[Placement],
) -> Image.Image:
    frame = background.copy()
    for key, left, top in placements:
        frame.paste(sprites[key], (left, top), sprites[key])
    return frame


def measured_layouts() -> list[list[Placement]]:
    positions = list(play())[OPENING_MOVES : OPENING_MOVES + FRAMES]
    return [layout(position) for position in positions]


def main() -> None:
    background, sprites = draw_background(), draw_sprites()
    formats: dict[str, dict[str, int]] = {"png": {}, "jpeg": {"quality": 85}}
    samples: dict[str, list[float]] = {
        f"{name}_{unit}": [] for name in formats for unit in ("ms", "bytes")
    }
    for placements in measured_layouts():
        for name, options in formats.items():
            started = time.process_time()
            output = io.BytesIO()
            draw_frame(background, sprites, placements).save(output, name, **options)
            samples[f"{name}_ms"].append(1000 * (time.process_time() - started))
            samples[f"{name}_bytes"].append(output.tell())
    print(
        json.dumps({key: round(median(values), 2) for key, values in samples.items()})
    )


if __name__ == "__main__":
    main()
