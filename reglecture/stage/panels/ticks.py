"""The numbers along a chart's edges. Each tick is a value and what to write at it."""

from collections.abc import Callable

from reglecture.stage.ink import Ink, Size
from reglecture.stage.lettering.text import Text, text_width
from reglecture.stage.panels.panel import Panel
from reglecture.stage.values import Derived, Live, read

Tick = tuple[float, str]


class _TickText(Text):
    @property
    def visible(self) -> bool:
        return super().visible and bool(self.content())


def slots(ticks: Callable[[], list[Tick]], count: int, spare_at: float) -> list[Derived[Tick]]:
    """For ticks that come and go, as marks cannot. A slot with no tick is blank."""

    def slot(index: int) -> Derived[Tick]:
        return Derived(lambda: ticks()[index] if index < len(ticks()) else (spare_at, ""))

    return [slot(index) for index in range(count)]


def x_tick(
    panel: Panel, tick: Live[Tick], *, size: float = Size.SMALL, overhang: float = 0
) -> Text:
    """Under the plot. It reaches at most `overhang` pixels past the left edge."""

    def at() -> tuple[float, float]:
        box, (value, text) = panel.box(), read(tick)
        x, half = panel.to_screen((value, 0))[0], text_width(text, size) / 2
        return min(max(x, box.left + half - overhang), box.right - half), box.bottom + size - 2

    return _TickText(lambda: read(tick)[1], at, Ink.QUIET, size=size)


def y_tick(panel: Panel, tick: Live[Tick], *, size: float = Size.SMALL) -> Text:
    """Left of the plot, and clear of what stands above and below it."""

    def at() -> tuple[float, float]:
        box, y = panel.box(), panel.to_screen((0, read(tick)[0]))[1]
        return box.left - 16, min(max(y, box.top + 8), box.bottom - 4)

    return _TickText(lambda: read(tick)[1], at, Ink.QUIET, size=size, align="right")
