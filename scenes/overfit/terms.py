"""The polynomial in view, written as its largest terms."""

import numpy as np

from reglecture.stage import SAFE, Group, Labels, Text

from .refits import Refits

TOP_LINE = 94
_TERMS = 3


def largest_terms(label: Labels, fits: Refits) -> Group:
    """Each keeps its place as its coefficient changes."""
    powers = np.sort(np.abs(fits.coefficients()).argsort()[-_TERMS:]).tolist()

    def term(place: int, index: int) -> Text:
        return Text(
            lambda: label("term", value=fits.coefficients()[index], power=index + 1),
            (SAFE.left + 225 + 250 * place, TOP_LINE),
            fits.ink,
            size=54,
            align="left",
            max_width=240,
        )

    ends = (
        Text(label(name), (SAFE.left + x, TOP_LINE), fits.ink, size=54, align="left")
        for name, x in (("fit_is", 0), ("dots", 975))
    )
    return Group(*ends, [term(*it) for it in enumerate(powers)])
