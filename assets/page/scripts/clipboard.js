// Copies a box's text, or else selects it for the user to copy.

/** @param {HTMLTextAreaElement} box @returns {Promise<boolean>} whether it was copied */
export async function copyFrom(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // A page served over plain HTTP, or in a frame, may not use the clipboard.
    box.focus();
    box.select();
    return false;
  }
}
