"""A coefficient plane that has the whole frame to itself."""

from reglecture.stage.layout import SAFE
from reglecture.stage.lettering.text import Labels
from reglecture.stage.panels.norm_panel import CoefficientPlane
from reglecture.stage.panels.view import View


class WidePlane(CoefficientPlane):
    axis_name_size = 50

    def __init__(self, labels: Labels, view: View) -> None:
        super().__init__(labels, SAFE, view, bleed=True)
