"""A PowerPoint file of videos that start by themselves: what python-pptx lacks is added as XML."""

from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from uuid import NAMESPACE_URL, uuid5
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import pptx
from pptx.dml.color import RGBColor
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.ns import qn
from pptx.oxml.xmlchemy import OxmlElement
from pptx.presentation import Presentation
from pptx.slide import Slide
from pptx.util import Emu

from reglecture.course.markup import filled

_WIDTH, _HEIGHT = Emu(12_192_000), Emu(6_858_000)
_TRACK = "http://schemas.microsoft.com/office/2017/04/relationships/track"
_LONGEST_PROPERTY = 255


class VideoSlide(NamedTuple):
    title: str
    video: bytes
    seconds: float
    poster: bytes
    description: str
    notes: str
    captions: str
    """WebVTT, or nothing."""


class Deck:
    def __init__(self, title: str, author: str, background: str) -> None:
        self._file = _widescreen()
        self._background = RGBColor.from_string(background.removeprefix("#"))
        self._sections: list[tuple[str, str, list[int]]] = []
        self._videos: dict[bytes, bytes] = {}
        """By their stand-ins. The library would deflate them, which is slow and saves little."""
        properties = self._file.core_properties
        properties.title, properties.author = title[:_LONGEST_PROPERTY], author[:_LONGEST_PROPERTY]
        properties.language = "en"
        properties.comments = properties.last_modified_by = ""

    def add_section(self, title: str, slides: list[VideoSlide]) -> None:
        numbers = [self._add_slide(it).slide_id for it in slides]
        self._sections.append((_guid(f"section {len(self._sections)}"), title, numbers))

    def save(self, target: Path) -> None:
        self._list_notes_master()
        listing = self._file.element
        for extensions in listing.findall(qn("p:extLst")):
            listing.remove(extensions)
        listing.append(_element("slide_sections.xml", sections=self._sections))
        self._file.save(outline := BytesIO())
        with ZipFile(outline) as parts, ZipFile(target, "w", ZIP_DEFLATED) as package:
            for name in parts.namelist():
                content = parts.read(name)
                if content in self._videos:
                    package.writestr(name, self._videos[content], ZIP_STORED)
                else:
                    package.writestr(name, content)

    def _add_slide(self, content: VideoSlide) -> Slide:
        slide = self._file.slides.add_slide(self._file.slide_layouts.get_by_name("Title Only"))
        # Nothing white may flash while a player loads the video.
        slide.background.fill.solid()
        slide.background.fill.fore_color.rgb = self._background
        # The video covers the title, which is there for the outline and for screen readers.
        slide.shapes.title.text = content.title
        stand_in = f"video {slide.slide_id}".encode()
        self._videos[stand_in] = content.video
        movie = slide.shapes.add_movie(
            BytesIO(stand_in), 0, 0, _WIDTH, _HEIGHT, BytesIO(content.poster), "video/mp4"
        )
        movie.element.nvPicPr.cNvPr.set("descr", f"Video: {content.description}")
        timing = _element(
            "slide_timing.xml", shape=movie.shape_id, milliseconds=round(content.seconds * 1000)
        )
        slide.element.replace(slide.element.find(qn("p:timing")), timing)
        if content.captions:
            movie.element.find(".//{*}media").append(_caption_track(slide, content.captions))
        slide.notes_slide.notes_text_frame.text = content.notes
        return slide

    def _list_notes_master(self) -> None:
        """The library leaves it out, and Keynote is reported to refuse such a file."""
        part = self._file.part
        masters, master = OxmlElement("p:notesMasterIdLst"), OxmlElement("p:notesMasterId")
        master.set(
            qn("r:id"), part.relate_to(part.notes_master_part, RELATIONSHIP_TYPE.NOTES_MASTER)
        )
        masters.append(master)
        self._file.element.sldMasterIdLst.addnext(masters)


def _widescreen() -> Presentation:
    """The library's template is 4:3. Its layouts are stretched, for slides that the user adds."""
    deck = pptx.Presentation()
    stretch = _WIDTH / (deck.slide_width or _WIDTH)
    deck.slide_width, deck.slide_height = _WIDTH, _HEIGHT
    deck.element.sldSz.attrib.pop("type")
    for layout in (deck.slide_master, *deck.slide_layouts):
        for shape in layout.placeholders:
            if shape.element.x is not None:
                shape.left, shape.width = round(shape.left * stretch), round(shape.width * stretch)
    return deck


def _caption_track(slide: Slide, captions: str) -> Any:
    name = PackURI(f"/ppt/media/track{slide.slide_id}.vtt")
    track = Part(name, "text/vtt", slide.part.package, captions.encode())
    relationship = slide.part.relate_to(track, _TRACK)
    return _element("slide_captions.xml", guid=_guid(name), relationship=relationship)


def _element(template: str, **values: object) -> Any:
    return parse_xml(filled(template, **values))


def _guid(name: str) -> str:
    return f"{{{uuid5(NAMESPACE_URL, name)}}}".upper()
