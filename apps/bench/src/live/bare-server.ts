// The floor of the live path: insert one row, commit, and tell the socket.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import pg from "pg";
import { Server } from "socket.io";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query("create table bare (id bigserial primary key, body text)");
const server = createServer(async (request, response) => {
  const body = await text(request);
  await pool.query("insert into bare (body) values ($1)", [body]);
  io.emit("echo", body);
  response.end();
});
const io = new Server(server, { transports: ["websocket"] });
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
