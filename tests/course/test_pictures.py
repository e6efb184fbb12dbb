"""The logo that the pages carry, and the plane that the handout prints."""

from base64 import b64decode
from io import BytesIO

import numpy as np
import typst
from PIL import Image, ImageColor

from reglecture.course.question_picture import printed_plane
from reglecture.parameters.sections.course import Course
from reglecture.parameters.theme import Theme
from reglecture.pipeline.assemble import course_details
from tests.course.counting_lecture import LOGO, POINT


def test_a_black_logo_gets_a_plate_only_on_a_dark_page(tmp_path):
    (file := tmp_path / "logo.svg").write_bytes(LOGO)

    def has_white(background):
        address = course_details(Course(logo=file), background).logo
        pixels = np.array(Image.open(BytesIO(b64decode(address.partition(",")[2]))))
        return (pixels == 255).all(axis=-1).any()

    assert has_white("#0F1218")
    assert not has_white("#FFFFFF")


def test_the_printed_plane_has_the_shape_and_the_bowl_but_not_the_answer():
    theme = Theme.model_validate("dark")
    source = b"#set page(width: 20cm, height: 20cm)\n#image(bytes(sys.inputs.svg), width: 100%)"
    png = typst.compile(source, format="png", sys_inputs={"svg": printed_plane(POINT, theme)})
    colors = {color for _, color in Image.open(BytesIO(png)).convert("RGB").getcolors(10**6)}
    inks = theme.for_print()
    assert {ImageColor.getrgb(inks.l1), ImageColor.getrgb(inks.loss)} <= colors
    assert ImageColor.getrgb(inks.zero) not in colors
