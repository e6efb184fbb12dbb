from types import SimpleNamespace

import manim
import pytest

from reglecture.chapters.source import ChapterSource
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.performance import staged
from reglecture.pipeline.quality import Quality
from reglecture.pipeline.rehearsal import rehearse
from reglecture.preparation import prepare
from reglecture.stage import Narrated

QUALITY = Quality(320, 180, 10)


class Film:
    """Keeps every frame, rebuilt from the boxes that the renderer says have changed."""

    def __init__(self):
        self.frames, self.changes = [], []

    def write(self, pixels, changed=None, repeat=1):
        frame = pixels[..., :3].astype(int)
        if changed is not None and self.frames:
            whole, frame = frame, self.frames[-1].copy()
            for left, top, right, bottom in changed:
                frame[top:bottom, left:right] = whole[top:bottom, left:right]
        self.frames += [frame] * repeat
        self.changes += [changed] + [[]] * (repeat - 1)


class Studio:
    """Runs a function as the `construct` of a scene, narrated or plain."""

    def __init__(self, folder, narrated):
        self.folder, self.narrated = folder, narrated

    def chapter(self, construct, base=manim.Scene, script="", settings=None, **members):
        bases = (Narrated, base) if self.narrated else (base,)
        (self.folder / "trial.py").write_text("", encoding="utf-8")
        (self.folder / "trial.toml").write_text(script, encoding="utf-8")
        source = ChapterSource(self.folder / "trial.py")
        module = source.load_scene()
        members |= {"construct": construct, "__module__": module.__name__}
        module.Trial = type("Trial", bases, members)
        return source, prepare(source, load_parameters(None, settings))

    def film(self, construct, base=manim.Scene, *, draws=True, **options):
        """`frames` are those played within `construct`, and `whole` all of the clip's."""
        film, span = Film(), []

        def timed(scene):
            span.append(scene.renderer.frames)
            construct(scene)
            span.append(scene.renderer.frames)

        source, it = self.chapter(timed, base, **options)
        with staged(source, it, it.reading_timings, QUALITY, film if draws else None) as show:
            show.run()
            last = show.renderer.still().astype(int)
        return SimpleNamespace(
            seconds=(span[1] - span[0]) / QUALITY.fps,
            frames=film.frames[slice(*span)],
            changes=film.changes[slice(*span)],
            whole=film.frames,
            last=last,
            scene=show.scene,
            beats=show.beats,
        )

    def faults(self, construct, **options):
        return rehearse(*self.chapter(construct, **options)).faults


@pytest.fixture(params=["plain", "narrated"])
def studio(request, tmp_path):
    return Studio(tmp_path, request.param == "narrated")


@pytest.fixture
def plain(tmp_path):
    return Studio(tmp_path, narrated=False)


@pytest.fixture
def narrated(tmp_path):
    return Studio(tmp_path, narrated=True)
