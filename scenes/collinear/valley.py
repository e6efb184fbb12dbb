"""The chapter's one plane: the valley of the loss, and the budgets that it touches."""

import numpy as np

from reglecture.stage import (
    FRAME,
    Box,
    CoefficientPlane,
    Derived,
    Figure,
    Group,
    Labels,
    Layer,
    Live,
    Motion,
    Size,
    Value,
    View,
    by_ratio,
    fade_in,
    fade_out,
    ink_of,
    paths,
    read,
    together,
)
from reglecture.stage.exhibits.named_model import ModelFormula
from regmath import L1, L2, ElasticNet, Norm, Quadratic, constrained
from regmath.regression.collinearity import matched_radius, with_useless_feature

from .column import COLUMN, column_heading, column_line
from .facts import Facts

PICTURE = Box(340, 150, 1150, 930)
ALONG, ACROSS = np.array([[1, -1], [1, 1]]) / np.sqrt(2)
_STROKE = 8
_INNER_BANDS, _OUTER_BANDS = np.array([[0.33, 0.66, 1], [1, 2.2, 3.6]])


def view_of_solutions(facts: Facts, *points: np.ndarray, margin: float) -> View:
    """Those of the lasso and of ridge under every truth, and these points."""
    contests = facts, facts.alike, facts.lone
    solutions = [fits.points for it in contests for fits in (it.lasso, it.ridge)]
    return View.of(_triangle(facts), *solutions, *points, margin=margin)


def _triangle(facts: Facts) -> np.ndarray:
    """Zero, and the whole effect given to either feature."""
    return facts.truth.sum() * np.array([(0, 0), (1, 0), (0, 1)])


class Valley:
    """The loss, and the view of it. `room` is 1 less the correlation that the bowl shows."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        self._facts = facts
        net = ElasticNet(facts.l1_share)
        self.with_useless_feature = with_useless_feature(net, self._radius(net))
        self.near = view_of_solutions(facts, *self._contacts_on_the_way(net), margin=0.1)
        most_best_fits = np.quantile(facts.least_squares.points, [0.01, 0.99], axis=0)
        self.far = View.of(_triangle(facts), most_best_fits)
        self.plane = plane = CoefficientPlane(labels, PICTURE, self.near, bleed=True)
        self.extent = FRAME._replace(right=COLUMN.left - 30) if self._is_crowded(net) else FRAME

        self.loss = Value(facts.population.population_loss(0))
        self.room, self._length = Value(1.0), Value(0.32 * self.near.half_height)
        level = Derived(lambda: self.room() * self._length() ** 2)
        self.contour = plane.contour(self.loss, level)
        # A wide valley's outer bands close up, so as to stay out of the column.
        slimness = min(0.1 / np.sqrt(1 - facts.correlation), 1)
        sizes = np.concatenate([_INNER_BANDS, 1 + slimness * _OUTER_BANDS])
        self.bands = plane.bands(self.loss, lambda: level() * sizes**2)
        self.best_fit = plane.dot(lambda: self.loss().center, radius=11)
        self.bowl = Group(self.bands, self.contour, self.best_fit)
        self.correlation = column_heading(labels("correlation", value=facts.correlation))

    def stretch(self) -> Motion:
        facts = self._facts

        def evenly(start: Quadratic, end: Quadratic, share: float) -> Quadratic:
            return facts.population.population_loss(1 - (1 - facts.correlation) ** share)

        return together(
            self.loss.to(facts.population.population_loss(facts.correlation), way=evenly),
            self.room.to(1 - facts.correlation, way=by_ratio),
            self._length.to(1.4 * self.near.half_height, way=by_ratio),
        )

    def step_back(self) -> Motion:
        longer = self._length.to(1.4 * self.far.half_height, way=by_ratio)
        return together(self.plane.zoom_to(self.far), longer)

    def close_in(self) -> Motion:
        return together(self.plane.zoom_to(self.near), self.plane.extent.to(self.extent))

    def turn_into(self, loss: Quadratic) -> Motion:
        return self.loss.to(loss, way=Quadratic.blend)

    def _contacts_on_the_way(self, net: Norm) -> list[np.ndarray]:
        first, second, third = (self._facts.featured[index] for index in range(3))
        changes = [(first, second), (second, third), (self.with_useless_feature, second)]
        return [
            constrained(old.blend(new, np.linspace(0, 1, 12)), norm, self._radius(norm)).point
            for old, new in changes
            for norm in (L1(), L2(), net)
        ]

    def _is_crowded(self, net: Norm) -> bool:
        """Whether an axis, or a contour that touches a budget, would run through the column."""
        column = COLUMN.grown(20)
        pixels = np.stack(np.meshgrid(*np.linspace(column[:2], column[2:], 30).T), axis=-1)
        origin = self.plane.to_screen((0, 0))
        places = ((pixels - origin) / self.plane.scale() * (1, -1)).reshape(-1, 1, 2)
        return origin[1] < column.bottom + 30 or any(
            (loss(places) < constrained(loss, norm, self._radius(norm)).loss).any()
            for loss, norm in ((self._facts.featured, L2()), (self.with_useless_feature, net))
        )

    def _radius(self, norm: Norm) -> float:
        return matched_radius(norm, self._facts.total)


class Budget:
    """A region that allows the sum `total`, with the contour that touches it and that solution."""

    def __init__(self, labels: Labels, valley: Valley, norm: Live[Norm], total: float) -> None:
        self._labels, self._plane = labels, valley.plane
        plane, self.norm, self.ink = valley.plane, norm, ink_of(read(norm))
        self.grown, self.fill = Value(1.0), Value(0.14)
        self.radius = Derived(lambda: matched_radius(read(norm), total))
        outline = Derived(lambda: read(norm).outline(self.radius()) * self.grown())
        self.region = Figure(
            lambda: paths.polygon(plane.to_screen(outline()[:-1])),
            self.ink,
            width=_STROKE,
            fill=self.fill,
            layer=Layer.REGION,
            clip=plane.canvas,
        )
        self.ghost = plane.curve(outline, self.ink, width=2.5, opacity=0.6, layer=Layer.REGION)
        best = Derived(lambda: constrained(valley.loss(), read(norm), self.radius()))
        self.contour = plane.contour(valley.loss, lambda: best().loss)
        self.valley = Group(
            plane.bands(valley.loss, lambda: Quadratic.levels(best().loss, 4)), self.contour
        )
        self.point = point = Derived(lambda: best().point)
        self.contact = plane.solution(point, self.ink, radius=14)
        names = [labels("feature", index=index) for index in range(2)]
        self.model = ModelFormula(
            labels,
            COLUMN._replace(top=COLUMN.top + 230),
            labels("prediction"),
            names,
            point,
            size=Size.TITLE,
        )
        self.touch = Group(self.valley, valley.best_fit, self.contact)

    def name_and_rule(self, key: str) -> Group:
        return Group(
            column_heading(self._labels(f"{key}_name"), self.ink),
            column_line(self._labels(f"{key}_rule", bound=self.radius()), self.ink, 0),
        )

    def recede(self) -> Motion:
        return together(fade_out(self.region), fade_in(self.ghost))

    def come_forward(self) -> Motion:
        return together(fade_in(self.region), fade_out(self.ghost))
