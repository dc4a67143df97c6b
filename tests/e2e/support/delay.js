// A TCP proxy that makes the loopback address as slow as a distant server.
import { once } from "node:events";
import net from "node:net";

function relay(from, to, delayMs) {
  from.on("data", (data) => setTimeout(() => to.write(data), delayMs));
  from.on("close", () => setTimeout(() => to.destroy(), delayMs));
  from.on("error", () => from.destroy());
}

/** Serves until the test `t` ends. `cut` drops every open connection. */
export async function startDelayProxy(t, server, { roundTripMs = 0 } = {}) {
  const sockets = new Set();
  const proxy = net.createServer({ noDelay: true }, (outside) => {
    const inside = net.connect({ host: "127.0.0.1", port: server.port, noDelay: true });
    for (const socket of [outside, inside]) sockets.add(socket.on("close", () => sockets.delete(socket)));
    relay(outside, inside, roundTripMs / 2);
    relay(inside, outside, roundTripMs / 2);
  });
  const cut = () => sockets.forEach((socket) => socket.destroy());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    proxy.close();
    cut();
  });
  return { port: proxy.address().port, cut };
}
