import numpy as np

from reglecture.stage import SAFE, Figure, Ink, Label, Plane, View, fade_in, paths
from reglecture.stage.layout import FRAME


def test_a_plane_that_stops_short_fades_into_a_flat_background(narrated):
    def construct(scene):
        plane = Plane(SAFE, View(0, 0, 1, 1), bleed=True)
        plane.extent.set(FRAME._replace(right=1200))
        scene.play(fade_in(plane, plane.curve([(-9, 0), (9, 0)], width=40)))

    frame = narrated.film(construct, draws=False).last[..., 0]
    background, line = frame[-1, -1], frame[84, 186:203]
    assert (np.diff(line) <= 0).all() and len(set(line)) > 8 and line[-1] == background
    assert frame[120:, 186:203].min() >= background - 1


def test_a_plate_hides_a_thin_line_and_not_a_bold_one(narrated):
    def brightest_under_a_label(width):
        def construct(scene):
            scene.play(fade_in(Figure(paths.segments((0, 543), (1920, 543)), width=width)))
            label = Label("x        x", (960, 543), Ink.BACKGROUND, angle=0, gap=0)
            scene.add(label)

        return narrated.film(construct, draws=False).last[90, 163:166, 0].min()

    assert brightest_under_a_label(2.9) < 30 < 200 < brightest_under_a_label(12)
