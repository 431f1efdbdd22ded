import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { errorData, isRefused, isSignedOut } from "@/api/errors";
import { useTRPC, useTRPCClient } from "@/api/trpc";
import { useSession } from "@/session/use-session";
import type { Send } from "./outbox-store";
import { useOutbox } from "./use-outbox";

const RETRY_MS = 5000;
/** A weak signal leaves a request hanging rather than failing. */
const TIMEOUT_MS = 20_000;

/** Sends what waits in the outbox: at once, when the connection returns, and every few seconds until then. */
export function useSending(): void {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const observerId = useSession().person.id;
  const { outbox, unsent, fragile } = useOutbox();
  const waiting = unsent.filter(({ values }) => !values.refused).length;

  const send: Send = async ({ id, values: { teacher, assignment, instrument, day, answers, note, timedNotes } }) => {
    const about = { id, observerId, teacherId: teacher.id, assignmentId: assignment?.id };
    try {
      await client.observation.record.mutate(
        { ...about, instrument, day, answers, note, timedNotes },
        { signal: AbortSignal.timeout(TIMEOUT_MS), context: { unbatched: true } },
      );
    } catch (error) {
      const data = errorData(error);
      if (isSignedOut(error)) void queryClient.invalidateQueries(trpc.session.current.queryFilter());
      else if (data?.text && isRefused(error)) return { text: data.text, idTaken: data.code === "CONFLICT" };
      return null;
    }
    // The connection may drop again before the list is fetched, and the lesson would look unscored.
    queryClient.setQueryData(
      trpc.observation.toScore.queryKey(),
      (held) => held && { ...held, assignments: held.assignments.filter((one) => one.id !== assignment?.id) },
    );
    void queryClient.invalidateQueries(trpc.observation.pathFilter());
    return "sent";
  };
  const flush = useEffectEvent(() => void outbox.flush(send));

  useEffect(() => {
    if (waiting === 0) return;
    const retry = (): void => flush();
    retry();
    const timer = setInterval(retry, RETRY_MS);
    addEventListener("online", retry);
    return () => {
      clearInterval(timer);
      removeEventListener("online", retry);
    };
  }, [waiting]);

  useEffect(() => {
    addEventListener("storage", outbox.refresh);
    return () => removeEventListener("storage", outbox.refresh);
  }, [outbox]);

  useEffect(() => {
    if (!fragile) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [fragile]);
}
