import { useSyncExternalStore } from "react";
import { useSession } from "@/session/use-session";
import { type Outbox, type OutboxState, openOutbox } from "./outbox-store";

const opened = new Map<number, Outbox>();

export function useOutbox(): OutboxState & { outbox: Outbox } {
  const { id } = useSession().person;
  const outbox = opened.get(id) ?? openOutbox(id);
  opened.set(id, outbox);
  return { ...useSyncExternalStore(outbox.subscribe, outbox.state), outbox };
}
