import { type QueryFilters, useQueryClient } from "@tanstack/react-query";
import type { Room } from "@teachline/domain/live";
import { useEffect, useEffectEvent, useState } from "react";
import { io } from "socket.io-client";
import { coalesce } from "./coalesce";
import { refetchAfresh } from "./refetch";
import { shareRooms } from "./rooms";

const followRoom = shareRooms(
  io({ autoConnect: false, transports: ["websocket"], reconnectionDelay: 500, timeout: 5000 }),
);

/**
 * Keeps `queries` up to date with a room, and says whether its notices are arriving. A busy room should ask for a
 * longer `restMs` between fetches.
 */
export function useLive(room: Room | null, queries: QueryFilters[], restMs = 100): { connected: boolean } {
  const queryClient = useQueryClient();
  const [connected, setConnected] = useState(false);
  const refetch = useEffectEvent(async () => {
    await Promise.all(queries.map((filters) => refetchAfresh(queryClient, filters)));
  });

  useEffect(() => {
    if (!room) return;
    const fetches = coalesce(() => refetch(), restMs);
    const unfollow = followRoom(room, { onChange: fetches.request, onJoined: setConnected });
    return () => {
      fetches.stop();
      unfollow();
      setConnected(false);
    };
  }, [room, restMs]);

  return { connected };
}
