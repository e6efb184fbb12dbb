"""What an instructor pastes into their own material, to show one clip or the explorer."""

from html import escape
from urllib.parse import quote

from reglecture.course.explorer_pictures import EXPLORER
from reglecture.course.markup import markdown
from reglecture.manifest import Clip

CLIP_KINDS = ("mp4", "vtt", "srt", "png")
PLACES = ("HTML", "Markdown", "Quarto", "reveal.js", "Jupyter")
_INLINE_POSTER = """from base64 import b64encode
from pathlib import Path
from urllib.parse import unquote

from IPython.display import HTML

player = {player}

# Jupyter finds no poster by a relative address, so the notebook holds it.
poster = "{poster}"
if (file := Path(unquote(poster))).is_file():
    inline = "data:image/png;base64," + b64encode(file.read_bytes()).decode()
    player = player.replace(f'poster="{{poster}}"', f'poster="{{inline}}"')
HTML(player)"""


def video_element(title: str, video: str, captions: str, poster: str, extra: str = "") -> str:
    """No scripts, classes or style sheets: Canvas and Moodle strip them. Takes quoted addresses."""
    return _player(title, captions, poster, extra, f'  <source src="{video}" type="video/mp4">\n')


def notebook_player(title: str, video: str, captions: str, poster: str) -> str:
    """JupyterLab strips a <source> from a notebook that is not trusted, but keeps a `src`."""
    return _player(title, captions, poster, f'src="{video}" ', "")


def _player(title: str, captions: str, poster: str, extra: str, source: str) -> str:
    return (
        f'<video controls {extra}preload="metadata" width="960" style="max-width: 100%"\n'
        f'       title="{escape(title)}"\n'
        f'       poster="{poster}">\n'
        f'{source}  <track src="{captions}" kind="captions" srclang="en" label="English" default>\n'
        "</video>"
    )


def clip_snippets(clip: Clip, folder: str, inline_captions: str = "") -> dict[str, str]:
    """By the name of the place to paste it. `folder` is the address of clips/, with its slash."""
    video, vtt, poster = (f"{folder}{quote(clip.name)}.{it}" for it in ("mp4", "vtt", "png"))
    files = (video, inline_captions or vtt, poster)
    player = notebook_player(clip.title, *files)
    beside = _INLINE_POSTER.format(player=_python_string(player), poster=poster)
    return _snippets(
        html=video_element(clip.title, *files),
        cell=_cell(player) if inline_captions else beside,
        slide=video_element(clip.title, *files, 'data-autoplay class="r-stretch" '),
        link=f"[![{markdown(clip.title)}]({poster})]({video})",
        resources=() if inline_captions else (vtt, poster),
    )


def explorer_frame(address: str) -> str:
    return (
        f'<iframe src="{address}" title="The explorer" allow="clipboard-write"\n'
        '        width="100%" height="640" style="border: 0"></iframe>'
    )


def explorer_snippets(folder: str, fragment: str) -> dict[str, str]:
    """`fragment` holds the picture's state, with its #."""
    address = f"{folder}{EXPLORER}{fragment}"
    frame, link = explorer_frame(address), f"[Open the explorer]({address})"
    return _snippets(
        html=frame, cell=_cell(frame), slide=frame, link=link, resources=(f"{folder}{EXPLORER}",)
    )


def _cell(html: str) -> str:
    return f"from IPython.display import HTML\n\nHTML({_python_string(html)})"


def _python_string(html: str) -> str:
    return '"""' + html.replace("\\", "\\\\") + '"""'


def _snippets(
    html: str, cell: str, slide: str, link: str, resources: tuple[str, ...]
) -> dict[str, str]:
    # Quarto publishes the files that a page links to, but overlooks posters and captions.
    links = "".join(f'\n<a href="{it}" hidden></a>' for it in resources)
    snippets = (
        html,
        link,
        f"```{{=html}}\n{html}{links}\n```",
        f"<section>\n{slide}\n</section>",
        cell,
    )
    return dict(zip(PLACES, snippets, strict=True))
