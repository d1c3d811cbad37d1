// A preload (NODE_OPTIONS=--require) under which a lookup or connection beyond this machine fails at once.
// OpenClaw's gateway has no switch for fetching its plugin feed, and no test may reach a real service.
const dns = require("node:dns");
const { syncBuiltinESMExports } = require("node:module");
const net = require("node:net");

const loopback = new net.BlockList();
loopback.addSubnet("127.0.0.0", 8);
loopback.addAddress("::1", "ipv6");

function isOutside(host) {
  if (!host || host === "localhost") return false;
  return !loopback.check(host, net.isIPv6(host) ? "ipv6" : "ipv4");
}

const refuse = (host) => Object.assign(new Error(`tests stay on loopback: refused ${host}`), { code: "ENOTFOUND" });

/** `connect` takes (options), (path) or (port, host), and `net.connect` hands it those as one array. */
function hostOf(args) {
  const [first, second] = args.flat();
  if (typeof first === "object") return first.path ? undefined : first.host;
  return typeof second === "string" ? second : undefined;
}

const realConnect = net.Socket.prototype.connect;
net.Socket.prototype.connect = function connect(...args) {
  const host = hostOf(args);
  if (!isOutside(host)) return realConnect.apply(this, args);
  this.connecting = true;
  setImmediate(() => this.destroy(refuse(host)));
  return this;
};

// Looking up an address literal sends nothing, and servers do it to bind.
const asksResolver = (host) => isOutside(host) && !net.isIP(host);

const realLookup = dns.lookup;
dns.lookup = function lookup(host, ...rest) {
  if (!asksResolver(host)) return realLookup(host, ...rest);
  setImmediate(rest.at(-1), refuse(host));
};

const realPromisedLookup = dns.promises.lookup;
dns.promises.lookup = async function lookup(host, options) {
  if (asksResolver(host)) throw refuse(host);
  return realPromisedLookup(host, options);
};

syncBuiltinESMExports();
