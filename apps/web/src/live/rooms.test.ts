import { EventEmitter } from "node:events";
import { afterEach, expect, test, vi } from "vitest";
import { shareRooms } from "./rooms";

afterEach(() => vi.useRealTimers());

function setUp() {
  const server = new EventEmitter();
  const rooms = new Set();
  const socket = {
    active: false,
    connected: false,
    on: (event, listener) => server.on(event, listener),
    emit: (event, room, acknowledge) =>
      event === "join" ? acknowledge(rooms.add(room).has(room)) : rooms.delete(room),
    connect() {
      socket.active = socket.connected = true;
      server.emit("connect");
    },
    drop({ willRetry }) {
      rooms.clear();
      Object.assign(socket, { connected: false, active: willRetry });
      server.emit("disconnect");
    },
  };
  const followRoom = shareRooms(socket);
  function follow(room) {
    const seen = { changes: 0, joined: false };
    seen.stop = followRoom(room, { onChange: () => seen.changes++, onJoined: (joined) => (seen.joined = joined) });
    return seen;
  }
  return { server, socket, rooms, follow };
}

test("a follower fetches on joining, and on its own room's notices only", () => {
  const { server, follow } = setUp();
  const seen = follow("teacher:1");
  expect(seen).toMatchObject({ changes: 1, joined: true });
  server.emit("changed", "teacher:2");
  server.emit("changed", "teacher:1");
  expect(seen.changes).toBe(2);
});

test("after a reconnection a follower joins and fetches again", () => {
  const { socket, rooms, follow } = setUp();
  const seen = follow("teacher:1");
  socket.drop({ willRetry: true });
  expect(seen).toMatchObject({ changes: 1, joined: false });
  socket.connect();
  expect(seen).toMatchObject({ changes: 2, joined: true });
  expect([...rooms]).toEqual(["teacher:1"]);
});

test("a socket that the server turned away tries again", () => {
  vi.useFakeTimers();
  const { socket, follow } = setUp();
  const seen = follow("teacher:1");
  socket.drop({ willRetry: false });
  expect(seen.joined).toBe(false);
  vi.runAllTimers();
  expect(seen.joined).toBe(true);
});

test("a room is left only when its last follower stops", () => {
  const { rooms, follow } = setUp();
  const [first, second] = [follow("unit:1"), follow("unit:1")];
  first.stop();
  expect(rooms.size).toBe(1);
  second.stop();
  expect(rooms.size).toBe(0);
});
