// The snippets for a clip or the explorer, which follow the address that the instructor types.
/** @import { Embed } from "./types" */
import { readAddress } from "./address.js";
import { copyFrom } from "./clipboard.js";
import { all, onClick, one, part, readJson } from "./dom.js";

/** @type {Embed[]} */
const embeds = readJson("embeds");
const embedDialog = one("#embedding", HTMLDialogElement);
const addressBox = one("input", HTMLInputElement, embedDialog);
/** @type {Map<string, string>} What was typed in place of each default folder. */
const addresses = new Map();
let embed = embeds[0];

/** @param {{folder: string, isAbsolute: boolean}} address */
function remarksOn({ folder, isAbsolute }) {
  const remarks = [];
  if (embed.captions) {
    remarks.push(
      isAbsolute
        ? "The captions are inside the snippet, since browsers load none from another site."
        : "The address is relative to your page. Captions load from a web server, and not from disk.",
    );
  }
  if (/^http:/i.test(folder)) remarks.push("A page on https:// will not load from http://.");
  return remarks.join(" ");
}

function writeSnippets() {
  const address = readAddress(addressBox.value, embed.files);
  const isFaulty = "fault" in address;
  addressBox.ariaInvalid = String(isFaulty);
  if (!isFaulty) addresses.set(embed.folder, address.folder + address.fragment);
  part(".remark", embedDialog).textContent = isFaulty ? address.fault : remarksOn(address);
  for (const figure of all("figure", HTMLElement, embedDialog)) {
    figure.hidden = isFaulty;
    if (isFaulty) continue;
    const { folder, fragment, isAbsolute } = address;
    const versions = embed.snippets[figure.dataset.place ?? ""];
    const snippet = isAbsolute ? versions.elsewhere : versions.beside;
    one("textarea", HTMLTextAreaElement, figure).value = snippet
      .replaceAll("\0folder\0", () => folder)
      .replaceAll("\0fragment\0", () => fragment)
      .replaceAll("\0captions\0", () => embed.captions);
  }
}

onClick(".embed", (button) => {
  embed = embeds[Number(button.dataset.embed)];
  part("h2", embedDialog).textContent = embed.title;
  part(".advice", embedDialog).textContent = embed.advice;
  addressBox.value = addresses.get(embed.folder) ?? embed.folder;
  writeSnippets();
  embedDialog.showModal();
});
addressBox.addEventListener("input", writeSnippets);

for (const figure of all("figure", HTMLElement, embedDialog)) {
  const button = part("button", figure);
  const snippet = one("textarea", HTMLTextAreaElement, figure);
  button.addEventListener("click", async () => {
    button.textContent = (await copyFrom(snippet)) ? "Copied" : "Selected: now copy it";
  });
  figure.addEventListener("focusout", () => {
    button.textContent = "Copy";
  });
}
