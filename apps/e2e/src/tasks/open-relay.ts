import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const SOCKET_REQUEST = "GET /socket.io/";

export type Relay = { url: string; cutSockets(): void; cutEverything(): void; restore(): void };

/** The network between the browser and the product. It can sever and refuse live sockets, or every connection, as a bad link would. */
export async function openRelay(productUrl: string): Promise<Relay> {
  const { hostname, port } = new URL(productUrl);
  const liveSockets = new Set<Socket>();
  const connections = new Set<Socket>();
  let cut: "sockets" | "everything" | null = null;

  const server = createServer({ noDelay: true }, (browser) => {
    if (cut === "everything") return void browser.destroy();
    connections.add(browser);
    const product = connect({ host: hostname, port: Number(port), noDelay: true });
    browser.on("data", (bytes) => {
      if (bytes.toString("latin1", 0, SOCKET_REQUEST.length) !== SOCKET_REQUEST) return;
      if (cut) browser.destroy();
      else liveSockets.add(browser);
    });
    browser.on("close", () => {
      connections.delete(browser);
      liveSockets.delete(browser);
      product.destroy();
    });
    for (const side of [browser, product]) side.on("error", () => browser.destroy());
    browser.pipe(product).pipe(browser);
  });
  await once(server.listen(0, hostname), "listening");

  return {
    url: `http://${hostname}:${(server.address() as AddressInfo).port}`,
    cutSockets() {
      cut = "sockets";
      for (const socket of liveSockets) socket.destroy();
    },
    cutEverything() {
      cut = "everything";
      for (const socket of connections) socket.destroy();
    },
    restore() {
      cut = null;
    },
  };
}
