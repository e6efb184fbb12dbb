"""One run: reuse what is cached, render the rest, and assemble the outputs."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from reglecture.chapters.source import chapter_name
from reglecture.manifest import Manifest
from reglecture.pipeline.assemble import assemble, output_names
from reglecture.pipeline.cache import Cache
from reglecture.pipeline.keys import ClipKeys
from reglecture.pipeline.outputs import OutputFolder
from reglecture.pipeline.request import Request
from reglecture.voice.recordings import stray_recording_notes


@contextmanager
def built(
    request: Request,
    more_names: Iterable[str],
    stage_more: Callable[[Manifest, OutputFolder], None],
) -> Iterator[tuple[Manifest, OutputFolder]]:
    """Holds the folder after the build, so that an export reads files that no other run changes.

    What `stage_more` adds moves in with the clips. `more_names` are the caller's files, so that
    one in the way is found at once.
    """
    clip_keys = ClipKeys(request)
    keys = {chapter: clip_keys.of(chapter) for chapter in request.chapters}
    if not request.silent:
        in_the_cut = (*request.parameters.chapters, *request.parameters.further)
        names = [chapter_name(entry) for entry in (*in_the_cut, *request.names)]
        for note in stray_recording_notes(names, request.parameters.voice):
            request.report(note)
    with Cache(request.out).held(request.report) as cache:
        output = OutputFolder(request.folder, cache.new_scratch(), request.report)
        output.claim([*output_names(request), *more_names])
        entries = {chapter: entry for chapter, key in keys.items() if (entry := cache.find(key))}
        request.report_each(entry.notes for entry in entries.values())
        if entries:
            request.report(f"Reused {', '.join(chapter.name for chapter in entries)}.")
        if stale := {chapter: key for chapter, key in keys.items() if chapter not in entries}:
            # Imported here, so that a run with nothing to render does not wait for it.
            from reglecture.pipeline.rendering import render

            entries.update(render(request, stale, clip_keys, cache))
        manifest = assemble(request, [entries[chapter] for chapter in keys], output)
        stage_more(manifest, output)
        output.commit()
        in_lecture = manifest.lecture.clips if manifest.lecture else ()
        cache.prune({clip.key for clip in (*in_lecture, *manifest.clips.values())})
        yield manifest, output
