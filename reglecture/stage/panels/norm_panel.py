"""A coefficient plane that belongs to one norm: its name, its rule and its region."""

from typing import Any

from reglecture.stage.ink import Ink, Size
from reglecture.stage.layout import PANELS, Box
from reglecture.stage.lettering.text import Labels, Text
from reglecture.stage.marks import Group
from reglecture.stage.panels.plane import Plane, ink_of, zero_or
from reglecture.stage.panels.view import View
from reglecture.stage.values import Derived, Live, read, read_array
from regmath import L1, L2, MaxNorm, Norm

_KEYS: dict[type[Norm], str] = {L1: "l1", L2: "l2", MaxNorm: "max"}


class CoefficientPlane(Plane):
    """A plane whose axes are named, and whose points can be read out."""

    def __init__(self, labels: Labels, box: Box, view: View, *, bleed: bool = False) -> None:
        super().__init__(box, view, bleed=bleed)
        self._labels = labels
        self.name_axes(self._axis_name(0), self._axis_name(1))

    def best_fit(self, center: Live[Any]) -> Group:
        """The lowest point of the loss, with its name."""
        return Group(self.dot(center), self.label(self._labels("best_fit"), center, angle=60))

    def readout(self, point: Live[Any]) -> list[Text]:
        """Both coefficients, under the panel. They hang from the left, so as not to jitter."""

        def coefficient(index: int) -> Text:
            value = Derived(lambda: float(read_array(point)[index]))

            def at() -> tuple[float, float]:
                box = self.body()
                start = max(box.left, box.center[0] - 250) if index == 0 else box.center[0] + 40
                return start, box.bottom + 46

            return Text(
                lambda: self._labels("coefficient_is", index=index, value=value()),
                at,
                lambda: zero_or(Ink.TEXT, value()),
                align="left",
                max_width=lambda: min(self.body().width / 2 - 40, 270),
            )

        return [coefficient(0), coefficient(1)]

    def _axis_name(self, index: int) -> str:
        return self._labels("coefficient", index=index)


class NormPanel(CoefficientPlane):
    """`name`, `rule`, `ball` and `reach` are separate marks, each shown when it is spoken of."""

    def __init__(
        self,
        labels: Labels,
        box: Box,
        view: View,
        norm: Norm,
        radius: Live[float],
        *,
        bleed: bool = False,
    ) -> None:
        super().__init__(labels, box, view, bleed=bleed)
        self.norm = norm
        self.ink = ink_of(norm)
        self.key = key = _KEYS[type(norm)]
        self.name = self.heading(labels(f"{key}_name"), self.ink, share=0.4)
        self.rule = self.heading(
            lambda: labels(f"{key}_rule", bound=read(radius)), self.ink, align="right", share=0.57
        )
        self.ball = self.region(norm, radius)
        self.reach = self.label(
            lambda: labels("reach", bound=read(radius)),
            lambda: (read(radius), 0),
            Ink.QUIET,
            angle=-45,
            size=Size.SMALL,
        )


def side_by_side(
    labels: Labels, view: View, radius: Live[float], box: Box = PANELS
) -> tuple[NormPanel, NormPanel]:
    """L1 on the left and L2 on the right, as everywhere in the lecture."""
    left, right = box.columns(1, 1)
    return NormPanel(labels, left, view, L1(), radius), NormPanel(labels, right, view, L2(), radius)
