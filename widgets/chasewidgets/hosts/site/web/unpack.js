// Fetches a gzipped file. As a worker, it hands the page the snapshot.

export async function fetchPacked(name, watch = (body) => body) {
  const { ok, body } = await fetch(new URL(name, import.meta.url));
  if (!ok) throw new Error(`${name} is missing`);
  const unpacked = new Response(watch(body).pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}

if (self.name === "unpack") {
  fetchPacked("snapshot.bin").then((snapshot) => postMessage(snapshot, [snapshot.buffer]), reportError);
}
