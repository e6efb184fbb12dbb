"""The two fits side by side, on stems against the truth."""

from reglecture.stage import FULL_FRAME, Axis, Chart, DotStyle, Group, Ink, Labels, Text

from .facts import Recovery
from .many_coefficients import HALVES, Coefficients, name_of_truth, noise_band


class Half:
    """One method's."""

    def __init__(self, labels: Labels, recovery: Recovery, key: str) -> None:
        fit, error = {
            "l1": (recovery.lasso, recovery.lasso_error),
            "l2": (recovery.ridge, recovery.ridge_error),
        }[key]
        box, ink = HALVES[key], Ink(key)
        miss = labels("error", value=error)
        self.words = Group(
            Text(labels(f"{key}_name"), (box.left, 186), ink, size=56, align="left", max_width=300),
            Text(miss, (box.left + 330, 186), Ink.BIAS, size=48, align="left", max_width=460),
        )
        self.noise = noise_band(recovery, box)
        self.dots = Coefficients(fit, ink, box)
        self.truth = Coefficients(recovery.truth, Ink.QUIET, box, stars=True)
        self.stems = Group(self.truth, self.dots, self.dots.gaps(recovery.truth))
        if key == "l1":
            self.stems.include(self.dots.rings(recovery.is_tiny_false))
        else:
            self.stems.include(name_of_truth(labels, recovery.truth, lambda: box))


def two_features(labels: Labels, recovery: Recovery) -> Group:
    """A dot for each row, in ridge's half."""
    box, reach = HALVES["l2"].inset(100, 70, 100, 70), 1.05 * abs(recovery.pair).max()
    across, up = (Axis(0, 2 * reach, labels("feature", index=it), ticks={}) for it in (0, 1))
    chart = Chart(box, across, up, gutter=0, foot=0, style=FULL_FRAME)
    return Group(
        chart,
        chart.cloud(recovery.pair + reach, DotStyle(Ink.TEXT, 7)),
        Text(labels("correlation"), (box.right + 100, 210), size=52, align="right"),
    )
