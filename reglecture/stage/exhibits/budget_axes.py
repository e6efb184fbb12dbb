"""The axes of a chart against the budget, which is written as a share of least squares' own."""

from collections.abc import Callable

from reglecture.stage.panels.axis import Axis, Window

Words = Callable[..., str]
_MOST_STEPS = 7
_STEP_WIDTH = 140


def budget_axes(
    label: Words, window: Callable[[], Window], width: Callable[[], float]
) -> tuple[Callable[[], Axis], Callable[[], Axis]]:
    """They follow the window, and the plot's width."""
    name = label("budget_name")

    def across() -> Axis:
        steps = min(int(width() / _STEP_WIDTH), _MOST_STEPS)
        return Axis(*window()[:2], name, steps=steps, write=lambda it: label("share", share=it))

    def up() -> Axis:
        return Axis(*window()[2:], steps=_MOST_STEPS, unit=lambda it: label("unit", power=it))

    return across, up
