"""The two fits side by side: on stems against the truth, and as blocks of dots."""

from reglecture.stage import SAFE, Group, Ink, Text
from reglecture.stage.panels.norm_panel import Labels

from .facts import Recovery
from .many_coefficients import HALVES, Coefficients, noise_band


class Half:
    """One method's. Its `words` go with either its `stems` or its `block`."""

    def __init__(self, labels: Labels, recovery: Recovery, key: str) -> None:
        fit, error = {
            "l1": (recovery.lasso, recovery.lasso_error),
            "l2": (recovery.ridge, recovery.ridge_error),
        }[key]
        box, ink, real = HALVES[key], Ink(key), recovery.truth != 0
        miss = labels("error", value=error)
        self.words = Group(
            Text(labels(f"{key}_name"), (box.left, 186), ink, size=56, align="left", max_width=300),
            Text(miss, (box.left + 330, 186), Ink.BIAS, size=48, align="left", max_width=460),
        )
        self.noise = noise_band(recovery, box)
        stems, self.dots = Coefficients(fit, ink, box), Coefficients(fit, ink, box, packed=1)
        self.truth = Coefficients(recovery.truth, Ink.QUIET, box)
        self.stems = Group(self.truth, stems, stems.gaps(recovery.truth))
        self.true_ones = self.dots.squares(real)
        self.block = Group(self.dots, self.true_ones)
        if key == "l1":
            self.stems.include(stems.rings(recovery.is_tiny_false))
            self.block.include(self.dots.rings(recovery.is_tiny_false))


def conditions(labels: Labels) -> dict[str, Text]:
    """In a row along the top, by the cue that brings each."""
    boxes = SAFE.columns(1, 1.4, 1.2, gap=50)
    return {
        name: Text(labels(name), (box.center[0], 86), size=52, max_width=box.width)
        for name, box in zip(("sparse", "effects", "unrelated"), boxes, strict=True)
    }


def key_to_blocks(labels: Labels) -> Group:
    return Group(
        Text(labels("block_key"), (SAFE.left, 922), align="left", max_width=860),
        Text(labels("table_shape"), (SAFE.right, 922), align="right", max_width=800),
    )
