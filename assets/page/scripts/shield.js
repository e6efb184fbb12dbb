// When the page changes under a finger, the next tap was meant for what has just gone.

const SHIELD_MILLISECONDS = 500;
let shieldTimer = 0;

export function ignoreStrayClicks() {
  document.body.style.pointerEvents = "none";
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => {
    document.body.style.pointerEvents = "";
  }, SHIELD_MILLISECONDS);
}
