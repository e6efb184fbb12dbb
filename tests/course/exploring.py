"""An explorer made from real facts, with no video rendered."""

from reglecture.course.explorer import explorer_page
from reglecture.manifest import Clip, Manifest, Programme
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.request import Request
from reglecture.preparation import as_json, prepare


def clips_of(parameters):
    for chapter in Request(parameters).chapters:
        facts = prepare(chapter, parameters).facts
        paths = as_json(getattr(facts, "table_paths", None))
        yield Clip.model_construct(name=chapter.name, facts=as_json(facts), table_paths=paths)


def write_explorer(folder, changes):
    """Its address, and its clips by name."""
    parameters = load_parameters(None, changes)
    lecture = Programme.model_construct(
        title=parameters.title,
        colors=parameters.theme.model_dump(),
        notation=parameters.notation,
        clips=tuple(clips_of(parameters)),
    )
    file = folder / "explore.html"
    file.write_text(explorer_page(Manifest.model_construct(lecture=lecture)), encoding="utf-8")
    return file.as_uri(), {clip.name: clip for clip in lecture.clips}
