"""The two fits side by side: on stems against the truth, and as blocks of dots."""

from reglecture.stage import SAFE, Group, Ink, Size, Text
from reglecture.stage.panels.norm_panel import Labels

from .facts import Recovery
from .many_coefficients import HALVES, Coefficients


class Half:
    """One method's. Its `words` go with either its `stems` or its `block`."""

    def __init__(self, labels: Labels, recovery: Recovery, key: str) -> None:
        fit, error = {
            "l1": (recovery.lasso, recovery.lasso_error),
            "l2": (recovery.ridge, recovery.ridge_error),
        }[key]
        box, ink, real = HALVES[key], Ink(key), recovery.truth != 0
        x = box.center[0]
        self.words = Group(
            Text(labels(f"{key}_name"), (x, 196), ink, size=Size.TITLE),
            Text(labels("error", value=error), (x, 836), Ink.BIAS, size=Size.TITLE, max_width=800),
        )
        stems, self.dots = Coefficients(fit, ink, box), Coefficients(fit, ink, box, packed=1)
        self.truth = Coefficients(recovery.truth, Ink.QUIET, box)
        self.stems = Group(self.truth, stems, stems.gaps(recovery.truth))
        self.true_ones = self.dots.squares(real)
        self.block = Group(self.dots, self.true_ones)
        if key == "l1":
            false = (fit != 0) & ~real
            self.stems.include(stems.spots(false, Ink.NEAR_ZERO))
            self.block.include(self.dots.spots(false, Ink.NEAR_ZERO))


def key_to_blocks(labels: Labels) -> Group:
    return Group(
        Text(labels("block_key"), (SAFE.left, 922), align="left", max_width=860),
        Text(labels("table_shape"), (SAFE.right, 922), align="right", max_width=800),
    )
