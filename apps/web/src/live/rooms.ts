import type { LiveClientEvents, LiveServerEvents, Room } from "@teachline/domain/live";
import type { Socket } from "socket.io-client";

export type LiveSocket = Socket<LiveServerEvents, LiveClientEvents>;

/** `onChange` means "fetch again"; `onJoined` says whether notices can be expected. */
export type Follower = { onChange: () => void; onJoined: (joined: boolean) => void };

/** Follows a room until the returned function is called. */
export type FollowRoom = (room: Room, follower: Follower) => () => void;

const RETRY_MS = 3000;

/** Shares one socket, not yet connected, among all who follow rooms, and keeps them joined through reconnections. */
export function shareRooms(socket: LiveSocket): FollowRoom {
  const followed = new Set<Follower & { room: Room }>();
  const followersOf = (room: Room): Follower[] => [...followed].filter((follower) => follower.room === room);

  function join(room: Room): void {
    socket.emit("join", room, (joined) => {
      for (const follower of followersOf(room)) {
        follower.onJoined(joined);
        // Notices sent before this moment are lost for good.
        follower.onChange();
      }
    });
  }

  function lose(): void {
    for (const follower of followed) follower.onJoined(false);
    if (socket.active) return;
    // Socket.IO gives up when the server turns it away. Fetching shows why, should the session have ended.
    for (const follower of followed) follower.onChange();
    setTimeout(() => followed.size > 0 && !socket.active && socket.connect(), RETRY_MS);
  }

  socket.on("connect", () => {
    for (const room of new Set([...followed].map(({ room }) => room))) join(room);
  });
  socket.on("disconnect", lose);
  socket.on("connect_error", lose);
  socket.on("changed", (room) => {
    for (const follower of followersOf(room)) follower.onChange();
  });

  return (room, follower) => {
    const entry = { ...follower, room };
    followed.add(entry);
    if (socket.connected) join(room);
    else if (!socket.active) socket.connect();
    return () => {
      followed.delete(entry);
      if (socket.connected && followersOf(room).length === 0) socket.emit("leave", room);
    };
  };
}
