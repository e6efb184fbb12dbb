"""Makes the README's preview and chapter pictures from the lecture: python docs/make_pictures.py"""

import shutil
from pathlib import Path

from PIL import Image

from reglecture.course.exports import export
from reglecture.course.publishing import publish
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.request import Request

PICTURES = Path(__file__).parent / "pictures"

PICTURES.mkdir(exist_ok=True)
lecture = Request(load_parameters(), report=print)
for name in publish(lecture).clips:
    poster = Image.open(lecture.folder / "clips" / f"{name}.png")
    poster.resize((640, 360), Image.Resampling.LANCZOS).save(PICTURES / f"{name}.webp", quality=85)
loops = export("gif", Request(lecture.parameters, ("tangency",)))
shutil.copyfile(next(loop for loop in loops if loop.suffix == ".gif"), PICTURES / "preview.gif")
