"""The two fits side by side, on stems against the truth."""

from reglecture.stage import Group, Ink, Text
from reglecture.stage.panels.norm_panel import Labels

from .facts import Recovery
from .many_coefficients import HALVES, Coefficients, noise_band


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
