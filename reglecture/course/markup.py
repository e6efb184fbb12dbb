"""Puts users' text and file names into HTML, Markdown and addresses, where they stay text."""

import re
from base64 import b64encode
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from reglecture.content import ASSETS
from reglecture.parameters.contrast import is_dark
from reglecture.script.numbers import short

TEMPLATES = ASSETS / "page"
EXPLORER_SOURCES = ASSETS / "explorer"


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def markdown(text: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]{}<>&#$|~^@]|^[-+]", r"\\\g<0>", text)
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", escaped)  # or it would start a list


def around_notation(text: str) -> list[str]:
    """Every second piece is a point such as (3, 2), or a size such as |β|."""
    return re.split(r"(\([^\s()]{1,8}, [^\s()]{1,8}\)|\|[^\s|]{1,8}\|)", text)


def data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


_ENVIRONMENT = Environment(
    loader=FileSystemLoader([TEMPLATES, EXPLORER_SOURCES]),
    autoescape=select_autoescape(["html", "xml"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters.update(
    clock=clock, markdown=markdown, short=short, around_notation=around_notation, url=quote
)
_ENVIRONMENT.tests.update(dark=is_dark)


def filled(template: str, **values: Any) -> str:
    return _ENVIRONMENT.get_template(template).render(values)
