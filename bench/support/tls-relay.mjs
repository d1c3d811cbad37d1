// The test server behind TLS and a simulated distance, all on loopback.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { scratch } from "../../tests/support/scratch.mjs";

/** @param {import("node:net").Server} server */
async function portOf(server) {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return server.address().port;
}

/** A certificate for 127.0.0.1, made with openssl. `path` is for NODE_EXTRA_CA_CERTS. */
export function certificate() {
  const cwd = scratch();
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=loopback";
  execFileSync("openssl", [...request.split(" "), "-addext", "subjectAltName=IP:127.0.0.1"], { cwd, stdio: "ignore" });
  return { key: readFileSync(join(cwd, "key")), cert: readFileSync(join(cwd, "cert")), path: join(cwd, "cert") };
}

/** Gives an https origin for `url`. A new connection loses one round trip first, as the TCP handshake would take. */
export async function relayTo(url, { key, cert }, roundTripMs) {
  const ignore = () => {};
  const tlsPort = await portOf(
    createTlsServer({ key, cert, noDelay: true }, (socket) => {
      const server = connect({ port: new URL(url).port, host: "127.0.0.1", noDelay: true });
      socket.on("error", ignore).pipe(server.on("error", ignore)).pipe(socket);
    }),
  );
  const port = await portOf(
    createServer({ noDelay: true }, (client) => {
      const server = connect({ port: tlsPort, host: "127.0.0.1", noDelay: true });
      const connectedAt = performance.now() + roundTripMs;
      for (const [from, to] of [
        [client, server],
        [server, client],
      ]) {
        let queue = Promise.resolve();
        const later = (act) => {
          const due = Math.max(performance.now(), connectedAt) + roundTripMs / 2;
          queue = queue.then(() => new Promise((resolve) => setTimeout(resolve, due - performance.now()))).then(act);
        };
        from
          .on("data", (bytes) => later(() => to.write(bytes)))
          .on("close", () => later(() => to.destroy()))
          .on("error", ignore);
      }
    }),
  );
  return `https://127.0.0.1:${port}`;
}
