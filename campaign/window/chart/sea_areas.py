"""Draws the sea areas in the colors of their flags, without names or forces."""

from campaign.state.board import Area, Board
from campaign.state.geography import extended_outline, extent, outline, sea_borders
from campaign.state.position import Position
from campaign.window.art.marks import emblem
from campaign.window.camera import Camera
from campaign.window.canvas import Canvas, Rect
from campaign.window.chart.sea import Sea, Tint
from campaign.window.theme import TEXT, faded, rgb
from tactical.core.sides import ALLIES, JAPAN

WATERS = {JAPAN: rgb(0x33243A), ALLIES: rgb(0x163558), None: rgb(0x162636)}


def tints(position: Position) -> list[Tint]:
    board = position.board
    return [
        (extended_outline(outline(board, area), extent(board)), WATERS[position.holder[area.id]])
        for area in board.areas
    ]


def border(camera: Camera, board: Board, area: Area, color: int, width: float = 1) -> None:
    canvas = Canvas()
    for run in sea_borders(outline(board, area), extent(board)):
        canvas.path([camera.to_screen(*point) for point in run], color, width)


def plain_chart(sea: Sea, sheet: str, camera: Camera, position: Position) -> None:
    board, canvas = position.board, Canvas()
    sea.draw(sheet, camera, tints(position))
    with canvas.clipped(camera.view):
        for area in board.areas:
            border(camera, board, area, faded(TEXT, 0.16))
        for place in board.places:
            if owner := position.holder[place.id]:
                at = camera.to_screen(*board.data.map.places[place.name].position)
                emblem(canvas, at, owner, 4.5 if place.is_port else 3)


def small_chart(sea: Sea, rect: Rect, position: Position) -> None:
    """Draw the whole chart to fit a rectangle."""
    camera = Camera()
    camera.follow(rect, extent(position.board))
    plain_chart(sea, "small chart", camera, position)
