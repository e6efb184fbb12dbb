// Makes a folder's address of what an instructor types, or says why none can be made.

const ON_DISK = /^(file:|[a-z]:[\\/]|\\\\|~|\/(Users|home)\/)/i;
const HOST = /^([\w-]+(\.[\w-]+)*\.[a-z]{2,}|\d+(\.\d+){3}|localhost)(:\d+)?(\/|$)/i;
const FILE = /\.(mp4|vtt|srt|png|html?|php|aspx?)$/i;

/** Nothing is left that could end an attribute, a Markdown link or a Python string. */
const quoted = (/** @type {string} */ text) =>
  text.replace(/[\s"'<>()\\`]|%(?![\da-f]{2})/gi, (it) =>
    /["'()]/.test(it) ? `%${it.charCodeAt(0).toString(16)}` : encodeURIComponent(it),
  );

/**
 * @param {string} typed a folder, or one of the files in it, with or without its scheme
 * @param {string[]} files the names of what is to be embedded, as addresses spell them
 * @returns {{folder: string, fragment: string, isAbsolute: boolean} | {fault: string}}
 */
export function readAddress(typed, files) {
  const [path, ...fragments] = typed.trim().split("#");
  if (ON_DISK.test(path)) {
    return { fault: "That is on your own disk, where students cannot reach it. Upload it first." };
  }
  if (path.includes("?")) {
    const fault = "An address with a ? leads to one file or page, and not to a folder of files.";
    return { fault: `${fault} Upload them where each keeps its name.` };
  }
  const isOurs = (/** @type {string} */ name) =>
    files.some((it) => it === name || decodeURIComponent(it) === name);
  const hasHost = HOST.test(path) && !FILE.test(path.split("/")[0]);
  const scheme = /^(localhost|\d+(\.\d+){3})\b/.test(path) ? "http://" : "https://";
  let folder = hasHost ? scheme + path : path;
  if (/^[a-z][\w+.-]*:/i.test(folder) && !(/^https?:\/\//i.test(folder) && URL.canParse(folder))) {
    return { fault: "A web address starts with https:// and the name of its site." };
  }
  const name = folder.slice(folder.lastIndexOf("/") + 1);
  if (isOurs(name)) folder = folder.slice(0, -name.length);
  else if (FILE.test(name)) {
    return { fault: `That is the address of ${name}. Give the folder that holds the files.` };
  }
  return {
    folder: quoted(folder).replace(/[^/]$/, "$&/"),
    fragment: fragments.length ? `#${quoted(fragments.join("#"))}` : "",
    isAbsolute: /^(https?:)?\/\//i.test(folder),
  };
}
