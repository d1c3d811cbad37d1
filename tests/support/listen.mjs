import { once } from "node:events";

/** Starts an HTTP server on loopback. `close` also ends connections that are stalled or kept alive. */
export async function listen(server, port = 0) {
  await once(server.listen({ port, host: "127.0.0.1", backlog: 4096 }), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
