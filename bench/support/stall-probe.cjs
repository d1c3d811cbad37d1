// Preloaded into a host. Between two requests to it, it takes a CPU profile and notes when the event loop was held.
const { subscribe, unsubscribe } = require("node:diagnostics_channel");
const { createServer } = require("node:http");
const { Session } = require("node:inspector/promises");

/** In microseconds, on the profile's clock. */
const now = () => Number(process.hrtime.bigint() / 1000n);

async function record() {
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.start");
  const stalls = [];
  let [from, used] = [now(), process.threadCpuUsage()];
  const timer = setInterval(() => {
    const { user, system } = process.threadCpuUsage(used);
    stalls.push({ from, to: now(), cpu: user + system });
    [from, used] = [now(), process.threadCpuUsage()];
  }, 1);
  return async () => {
    clearInterval(timer);
    const { profile } = await session.post("Profiler.stop");
    session.disconnect();
    return { stalls, profile };
  };
}

// A host starts other Node processes too. Its own is the one that serves HTTP.
const REQUEST = "http.server.request.start";
subscribe(REQUEST, function serve() {
  unsubscribe(REQUEST, serve);
  let stop;
  const server = createServer(async ({ url }, response) => {
    if (url === "/start") stop = await record();
    response.end(url === "/stop" ? JSON.stringify(await stop()) : "");
  });
  server
    .unref()
    .listen(0, "127.0.0.1", () => console.error(`stall probe at http://127.0.0.1:${server.address().port}`));
});
