"""Steps that the browser tests share. Each takes a page or a frame."""

from pathlib import Path

NODE_MODULES = Path(__file__).parent / "node_modules"


def on_video(page, script):
    return page.evaluate(f"() => {{ const video = document.querySelector('video'); {script} }}")


def wait_for(page, condition):
    page.wait_for_function(f"(video => {condition})(document.querySelector('video'))", polling=20)


def play(page, rate=1):
    on_video(page, f"video.muted = true; video.playbackRate = {rate}; video.play();")


def captions_of(page):
    wait_for(page, "video.textTracks[0].cues?.length")
    texts = "[...video.textTracks[0].cues].map(cue => cue.getCueAsHTML().textContent)"
    return " ".join(" ".join(on_video(page, f"return {texts}")).split())


def accessibility_faults(page):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=NODE_MODULES / "axe-core" / "axe.min.js")
    run = "axe.run({preload: false, resultTypes: ['violations']}).then(it => it.violations)"
    violations = page.evaluate(run)
    return [(it["id"], node["html"]) for it in violations for node in it["nodes"]]


def small_targets(page):
    """What can be touched, and is under 44 pixels either way. A checkbox's target is its label."""
    return page.locator("a, button, summary, label, input:not([type=checkbox])").evaluate_all(
        """all => all.filter(it => {
            const {width, height} = it.getBoundingClientRect();
            return it.checkVisibility() && Math.min(width, height) < 43.9;
        }).map(it => it.outerHTML)"""
    )


def time_of(page):
    return on_video(page, "return video.currentTime")


def open_question(page, words):
    page.locator("#questions li button", has_text=words).click()
    card = page.locator(".question", has_text=words)
    card.wait_for()
    return card
