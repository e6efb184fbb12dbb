// Fetches a whole video, for a server that ignores byte ranges, as Python's http.server does.

/** @type {Map<string, Promise<string>>} */
const downloads = new Map();

/**
 * @param {string} address
 * @param {(share: number) => void} report is given 0 while the size is unknown
 */
async function fetchWhole(address, report) {
  report(0);
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const size = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      report(size && received / size);
      stream.enqueue(chunk);
    },
  });
  const counted = new Response(response.body.pipeThrough(counter), { headers: response.headers });
  return URL.createObjectURL(await counted.blob());
}

/**
 * The address of a copy in memory. A failure is forgotten, so that the next call tries again.
 * @type {typeof fetchWhole}
 */
export function localCopy(address, report) {
  const download = downloads.get(address) ?? fetchWhole(address, report);
  downloads.set(address, download);
  download.catch(() => downloads.delete(address));
  return download;
}
