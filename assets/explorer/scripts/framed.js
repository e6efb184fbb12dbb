// In a frame, asks the page around it to close it. Our own pages say who they are by its name.

const isPresented = window.name === "presenter";
/** A clicker must not move whichever slider was touched last. */
const CLOSING_KEYS = ["Escape", ...(isPresented ? ["PageDown", "PageUp"] : [])];

document.body.classList.toggle("over-video", isPresented || window.name === "course");
addEventListener("keydown", (event) => {
  if (parent === window || !CLOSING_KEYS.includes(event.key)) return;
  if (document.querySelector("dialog[open]")) return;
  event.preventDefault();
  parent.postMessage({ reglecture: "close" }, "*");
});
