"""One run: reuse what is cached, render the rest, and assemble the outputs."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext

from reglecture.chapters.source import ChapterSource, chapter_name
from reglecture.manifest import Manifest
from reglecture.pipeline.assemble import assemble, output_names
from reglecture.pipeline.cache import Cache, Entry
from reglecture.pipeline.keys import ClipKeys, published_key
from reglecture.pipeline.outputs import OutputFolder
from reglecture.pipeline.request import Request
from reglecture.voice.download import fetch_voice
from reglecture.voice.recordings import stray_recording_notes

_USUAL_PIECES = 8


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
            entries.update(_render(request, stale, clip_keys, cache))
        manifest = assemble(request, [entries[chapter] for chapter in keys], output)
        stage_more(manifest, output)
        output.commit()
        in_lecture = manifest.lecture.clips if manifest.lecture else ()
        cache.prune({clip.key for clip in (*in_lecture, *manifest.clips.values())})
        yield manifest, output


def _render(
    request: Request, stale: Mapping[ChapterSource, str], keys: ClipKeys, cache: Cache
) -> dict[ChapterSource, Entry]:
    # Imported here, so that a run with nothing to render does not wait for them.
    from reglecture.pipeline.plan import is_in_pieces, plan
    from reglecture.pipeline.pool import ThisThread, worker_count, workers

    entries = {}
    tasks = sum(_USUAL_PIECES if is_in_pieces(request, chapter) else 1 for chapter in stale)
    count = worker_count(request.jobs, tasks)
    is_one_step = tasks == 1 and request.silent
    with nullcontext(ThisThread()) if is_one_step else workers(count, tasks) as executor:
        from reglecture.pipeline.schedule import run_jobs

        is_only = len(stale) == 1
        jobs = [plan(request, it, key, keys, cache, is_only=is_only) for it, key in stale.items()]
        request.report_each(job.notes for job in jobs)
        if not request.silent:
            fetch_voice(request.parameters.voice)
        for job, finished in run_jobs(executor, count, jobs, show_progress=request.show_progress):
            if ClipKeys(request).of(job.source) != job.key:
                # A file was saved meanwhile. The clip may hold either version, so is never reused.
                unrepeatable = {"key": published_key(job.key, job.scratch.name)}
                finished.seal(finished.clip.model_copy(update=unrepeatable), job.notes, None)
            entries[job.source] = cache.keep(finished)
            request.report(f"Rendered {job.source.name}.")
    return entries
