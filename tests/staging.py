"""Runs chapters for tests, without drawing."""

import numpy as np

from reglecture.chapters.selection import select
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.performance import staged
from reglecture.pipeline.quality import QUALITIES
from reglecture.pipeline.rehearsal import rehearse
from reglecture.preparation import prepare
from reglecture.stage import Dots, paths
from reglecture.stage.motion import Playhead
from tests.variations.data import write_table


def prepared(chapter, overrides=None):
    """The chapter's source, and its facts and script."""
    parameters = load_parameters(None, overrides)
    (source,) = select(parameters, [chapter])
    return source, prepare(source, parameters)


def narration(chapter, overrides=None):
    """The facts, and each beat's text by its name."""
    _, it = prepared(chapter, overrides)
    return it.facts, {name: beat.text for name, beat in it.script.beats.items()}


def rehearsal(chapter, overrides=None):
    return rehearse(*prepared(chapter, overrides))


def watch(chapter, look, overrides=None, steps=1):
    """Calls `look(scene)` at `steps` even moments of every motion, the last being its end."""
    source, it = prepared(chapter, overrides)
    with staged(source, it, it.reading_timings, QUALITIES["1080p"]) as show:
        affected_by = show.scene.backstage.affected_by

        def looking(motion):
            playhead = Playhead(motion)
            for step in range(steps):
                playhead.seek((step + 1) / steps)
                look(show.scene)
            playhead.seek(-1)
            return affected_by(motion)

        show.scene.backstage.affected_by = looking
        show.run()
    return show.scene


def drawn_points(mark, spacing=0.5):
    """Points along the mark's outlines as they are drawn, in pixels at 1080p."""
    return np.concatenate([paths.sampled(shape.path, spacing) for shape in mark.picture().shapes])


def gap(mark, pixel):
    """How far the mark's drawn outline passes from a position on screen."""
    line = drawn_points(mark, spacing=2)
    starts, steps = line[:-1], np.diff(line, axis=0)
    along = np.vecdot(pixel - starts, steps) / np.maximum(np.vecdot(steps, steps), 1e-12)
    return np.linalg.norm(starts + along.clip(0, 1)[:, None] * steps - pixel, axis=1).min()


def vector(arrow):
    """From its tail to its tip, in pixels."""
    shaft, head = arrow.shapes()
    return head.path[0, 0] - shaft.path[0, 0]


def dots(cloud, ink=None):
    """The centers of those that are drawn, in that ink or in any."""
    found = (it for it in cloud.picture().shapes if isinstance(it, Dots))
    return np.concatenate([it.centers for it in found if ink in (None, it.ink)])


def intrusion(contour, plane, norm, radius):
    """How many pixels the drawn contour reaches into the region; negative if it stays clear."""
    points = drawn_points(contour)
    points = points[plane.box().holds(points)]
    return radius * plane.scale() - norm.size(points - plane.to_screen((0, 0))).min()


def assert_touches(contour, region, contact, plane, norm, radius):
    """As drawn, both outlines pass through the contact's dot, and the contour stays outside."""
    assert gap(contour, contact.at()) < 0.5
    assert gap(region, contact.at()) < 0.5
    assert intrusion(contour, plane, norm, radius) < 0.5


def own_table(folder, features, target, names=None):
    """Writes a table, and gives the overrides that make the data chapters read it."""
    names = names or [f"x{index}" for index in range(features.shape[1])]
    table = write_table(folder / "table.csv", names, features, target)
    return {f"data.{key}": value for key, value in table.items()}
