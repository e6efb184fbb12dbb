"""What scenes draw with. docs/stage.md is the guide."""

from reglecture.facts.landing import Landing, land, loss_of
from reglecture.stage import paths
from reglecture.stage.adapter.loading import adopt_the_scene_being_loaded
from reglecture.stage.adapter.mobjects import as_mobject
from reglecture.stage.angles import angle_of, short_way
from reglecture.stage.basic_marks import Arrow, Dot, Figure
from reglecture.stage.chapter import Chapter, Narrated
from reglecture.stage.countdown import THINKING_SECONDS, count_down
from reglecture.stage.effects import dim, draw, fade_in, fade_out, jump, morph, pulse, swap
from reglecture.stage.gauges import Gauge, LevelBar
from reglecture.stage.ink import BOLD, THIN, Ink, Layer, Mix, Paint, Size
from reglecture.stage.layout import BODY, FRAME, PANELS, SAFE, Box
from reglecture.stage.lettering.formula import Formula
from reglecture.stage.lettering.labels import Label
from reglecture.stage.lettering.text import Labels, Text, text_width
from reglecture.stage.marks import Dots, Group, Mark, Part, Shape, marks_of
from reglecture.stage.motion import (
    Motion,
    by_ratio,
    in_turn,
    linear,
    quickening,
    slowing,
    smooth,
    there_and_back,
    together,
)
from reglecture.stage.panels.axis import Axis, Window, span_around, times_ten
from reglecture.stage.panels.chart import FULL_FRAME, Chart, ChartStyle
from reglecture.stage.panels.norm_panel import CoefficientPlane, NormPanel, side_by_side
from reglecture.stage.panels.panel import NEAR_ZERO_DOT, NOT_ZERO_DOT, ZERO_DOT, DotStyle, Panel
from reglecture.stage.panels.plane import Plane, ink_of, zero_or
from reglecture.stage.panels.step_chart import StepChart, Trace
from reglecture.stage.panels.view import View
from reglecture.stage.theming import color_of
from reglecture.stage.three_d.solids import Bubble, Gem
from reglecture.stage.three_d.space import FROM_ABOVE, Space, Viewpoint
from reglecture.stage.three_d.stem import Stem
from reglecture.stage.three_d.surface import Surface
from reglecture.stage.units import box_of, from_manim, to_manim
from reglecture.stage.values import Derived, Live, Value, read
from reglecture.stage.widgets import Cell, Slider, Table, legend_entry

adopt_the_scene_being_loaded()

__all__ = [
    "BODY",
    "BOLD",
    "FRAME",
    "FROM_ABOVE",
    "FULL_FRAME",
    "NEAR_ZERO_DOT",
    "NOT_ZERO_DOT",
    "PANELS",
    "SAFE",
    "THIN",
    "THINKING_SECONDS",
    "ZERO_DOT",
    "Arrow",
    "Axis",
    "Box",
    "Bubble",
    "Cell",
    "Chapter",
    "Chart",
    "ChartStyle",
    "CoefficientPlane",
    "Derived",
    "Dot",
    "DotStyle",
    "Dots",
    "Figure",
    "Formula",
    "Gauge",
    "Gem",
    "Group",
    "Ink",
    "Label",
    "Labels",
    "Landing",
    "Layer",
    "LevelBar",
    "Live",
    "Mark",
    "Mix",
    "Motion",
    "Narrated",
    "NormPanel",
    "Paint",
    "Panel",
    "Part",
    "Plane",
    "Shape",
    "Size",
    "Slider",
    "Space",
    "Stem",
    "StepChart",
    "Surface",
    "Table",
    "Text",
    "Trace",
    "Value",
    "View",
    "Viewpoint",
    "Window",
    "angle_of",
    "as_mobject",
    "box_of",
    "by_ratio",
    "color_of",
    "count_down",
    "dim",
    "draw",
    "fade_in",
    "fade_out",
    "from_manim",
    "in_turn",
    "ink_of",
    "jump",
    "land",
    "legend_entry",
    "linear",
    "loss_of",
    "marks_of",
    "morph",
    "paths",
    "pulse",
    "quickening",
    "read",
    "short_way",
    "side_by_side",
    "slowing",
    "smooth",
    "span_around",
    "swap",
    "text_width",
    "there_and_back",
    "times_ten",
    "to_manim",
    "together",
    "zero_or",
]
