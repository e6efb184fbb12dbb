"""Seconds for each export and each of the lesser commands, on one chapter and on the lecture."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import timed
from reglecture.course.quiz.dealing import MOST_VARIANTS

BY_CHAPTER = {
    "pptx": ("export", "pptx"),
    "gif": ("export", "gif"),
    "stills": ("export", "stills"),
    "figures": ("export", "figures"),
    "storyboard": ("storyboard",),
    "facts": ("facts",),
}


def measure() -> dict[str, float]:
    with TemporaryDirectory() as scratch:
        timed("reglecture", folder=Path(scratch))
        return measure_in(Path(scratch))


def measure_in(folder: Path, chapter: str = "tangency") -> dict[str, float]:
    """`folder` is where a bare `reglecture` has just run, and nothing has been exported yet."""
    exports = folder / "out/1080p/exports"
    if exports.exists():
        raise FileExistsError(f"{exports} would be reused, and not timed.")
    figures = {"exports_peak_mb": 0.0}

    def run(name: str, *arguments: str | Path) -> None:
        result = timed("reglecture", *arguments, folder=folder)
        figures[f"{name}_seconds"] = result.seconds
        figures["exports_peak_mb"] = max(figures["exports_peak_mb"], result.peak_mb)

    for name, command in BY_CHAPTER.items():
        run(f"{name}_one", *command, chapter)
    shutil.rmtree(exports)
    for name, command in BY_CHAPTER.items():
        run(f"{name}_all", *command)
    run("scorm", "export", "scorm")
    for name in ("scorm.zip", "slides.pptx"):
        figures[f"{name}_mb"] = (exports / name).stat().st_size / 1e6
    (exports / "scorm.zip").unlink()
    run("scorm_again", "export", "scorm")
    for variants in (1, MOST_VARIANTS):
        run(f"quiz_of_{variants}", "export", "quiz", f"--variants={variants}")
    for page in exports.parent.glob("*.html"):
        page.unlink()
    run("pages")
    run("list", "list")
    with TemporaryDirectory() as scratch:
        run("copy", "copy", chapter, Path(scratch, chapter))
    return figures
