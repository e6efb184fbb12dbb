"""The diamond rounds into the circle, by way of the elastic net's balls."""

from reglecture.stage import paths
from reglecture.stage.basic_marks import Figure
from reglecture.stage.exhibits.budget_picture import STROKE
from reglecture.stage.ink import Ink, Layer, Mix, Paint
from reglecture.stage.panels.plane import Plane
from reglecture.stage.values import Derived, Live, Value, read
from regmath.orbit import blunted


class Rounding(Figure):
    """The diamond at `sharpness` 1 and the circle at 0. Between them its ink is `via`."""

    def __init__(self, plane: Plane, radius: Live[float], via: Paint = Ink.QUIET) -> None:
        self.sharpness = sharpness = Value(1.0)
        self.fill = Value(0.16)
        self.norm = Derived(lambda: blunted(sharpness(), read(radius)))

        def outline() -> paths.Path:
            if not sharpness():
                return paths.circle(plane.to_screen((0, 0)), read(radius) * plane.scale())
            return paths.polyline(plane.to_screen(self.norm().outline(read(radius))))

        def ink() -> Paint:
            between = min(sharpness() / 0.01, (1 - sharpness()) / 0.12, 1)
            return Mix(Ink.L1 if sharpness() > 0.5 else Ink.L2, via, between)

        self.ink = Derived(ink)
        super().__init__(
            outline, self.ink, width=STROKE, fill=self.fill, layer=Layer.REGION, clip=plane.canvas
        )
