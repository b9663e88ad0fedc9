"""A picture of fixed width, drawn from the top down. Its height is set when it is finished."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from math import ceil
from typing import Literal

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import BoxStyle, Circle, FancyBboxPatch, PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox

from cogs.charts import look
from cogs.charts.data import Point
from cogs.charts.lettering import DPI, PIXELS_PER_POINT, Font, drawable, width_of, wrap
from cogs.charts.look import Fill

Align = Literal["left", "center", "right"]


def box(left: float, top: float, right: float, bottom: float) -> Bbox:
    """A rectangle on the canvas: y grows downward, so `y0` is its top."""
    return Bbox.from_extents(left, top, right, bottom)


def corners(area: Bbox) -> list[Point]:
    return [(area.x0, area.y0), (area.x1, area.y0), (area.x1, area.y1), (area.x0, area.y1)]


class Canvas:
    """Shapes cover those drawn before them, and text covers all shapes."""

    def __init__(self, title: str) -> None:
        self.cursor: float = look.MARGIN  # the top of the part not yet used
        self._figure = Figure(dpi=DPI, facecolor=look.PAPER)
        self._to_pixels = Affine2D()  # set by finish(), once the height is known
        self._write_title(drawable(title))

    def _write_title(self, title: str) -> None:
        is_short = width_of(title, look.TITLE) < 1.7 * look.CONTENT_WIDTH
        font = look.TITLE if is_short else look.LONG_TITLE
        lines = wrap(title, font, look.CONTENT_WIDTH, max_lines=5)
        self.paragraph((look.MARGIN, self.add_row(len(lines) * font.line_height)), lines, font)
        self.cursor += 6

    def add_row(self, height: float) -> float:
        """Move the cursor down past a new row, and return the y of the row's middle."""
        self.cursor += height
        return self.cursor - height / 2

    def text(
        self, at: Point, text: str, font: Font, colour: str = look.INK, align: Align = "left"
    ) -> None:
        """Write a line that is already `drawable`, with its capitals centred on the given y."""
        x, y = at
        artist = Text(x, y + 0.36 * font.size, text, color=colour, parse_math=False)
        artist.set(fontproperties=font.properties(), ha=align, transform=self._to_pixels)
        self._figure.add_artist(artist)

    def paragraph(self, at: Point, lines: Sequence[str], font: Font, align: Align = "left") -> None:
        x, middle = at
        for index, line in enumerate(lines):
            y = middle + (index - (len(lines) - 1) / 2) * font.line_height
            self.text((x, y), line, font, align=align)

    def fill(self, outlines: Iterable[Sequence[Point]], fill: Fill) -> None:
        paths = [Path([*outline, outline[0]], closed=True) for outline in outlines]
        patch = PathPatch(Path.make_compound_path(*paths), linewidth=0, hatch=fill.hatch)
        patch.set(facecolor=fill.colour, edgecolor=fill.hatch_colour, transform=self._to_pixels)
        self._figure.add_artist(patch)

    def stroke(
        self,
        lines: Iterable[Sequence[Point]],
        colour: str,
        width: float = 1,
        dashes: tuple[float, float] | None = None,
    ) -> None:
        """Draw lines as one shape, so that a translucent colour is even where they cross."""
        patch = PathPatch(Path.make_compound_path(*map(Path, lines)), fill=False)
        patch.set(edgecolor=colour, linewidth=width, transform=self._to_pixels)
        patch.set(joinstyle="round", capstyle="butt" if dashes else "round")
        if dashes:
            patch.set_linestyle((0, dashes))
        self._figure.add_artist(patch)

    def circle(self, centre: Point, radius: float, colour: str, edge: str = "none") -> None:
        patch = Circle(centre, radius, facecolor=colour, edgecolor=edge, linewidth=0.8)
        patch.set_transform(self._to_pixels)
        self._figure.add_artist(patch)

    def rounded_box(self, area: Bbox, colour: str, edge: str = "none") -> None:
        """A rectangle with round corners, to write on."""
        style = BoxStyle.Round(pad=0, rounding_size=4)
        patch = FancyBboxPatch((area.x0, area.y0), area.width, area.height, style)
        patch.set(facecolor=colour, edgecolor=edge, linewidth=1.5, transform=self._to_pixels)
        self._figure.add_artist(patch)

    def legend(self, labels: Sequence[str], icon_width: float) -> list[Point]:
        """Write labels in as many rows as they need, and give the centre of each one's icon."""
        centres = []
        x, y = float(look.WIDTH), self.cursor
        for label in labels:
            width = icon_width + 4 + width_of(label, look.SMALL)
            if x + width > look.WIDTH - look.MARGIN:
                x, y = look.MARGIN, self.add_row(19)
            centres.append((x + icon_width / 2, y))
            self.text((x + icon_width + 4, y), label, look.SMALL)
            x += width + 10
        return centres

    def finish(self) -> Figure:
        height = ceil(self.cursor + look.MARGIN)
        self._figure.set_size_inches(look.WIDTH / 72, height / 72)
        self._to_pixels.clear().translate(0, -height).scale(PIXELS_PER_POINT, -PIXELS_PER_POINT)
        return self._figure


def to_png(figure: Figure) -> bytes:
    buffer = BytesIO()
    FigureCanvasAgg(figure).print_png(buffer)  # type: ignore[no-untyped-call]
    return buffer.getvalue()
