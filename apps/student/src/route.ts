import { readKey } from "@teachline/domain/student-protocol";
import { useEffect, useState } from "react";

/** `#KEY` lists a key's tasks and `#KEY/ID` is one of them, so that the phone's back button works. */
export type Route = { key: string | null; taskId: number | null; unreadable: boolean };

export function routeTo(key: string, taskId?: number): string {
  return taskId === undefined ? `#${key}` : `#${key}/${taskId}`;
}

function readRoute(fragment: string): Route {
  // Some apps add their own parameters to the very end of a link.
  const [, typed = "", taskId] = /^#?([^/?&]*)(?:\/(\d+))?/.exec(fragment) ?? [];
  const key = readKey(typed)?.key ?? null;
  return { key, taskId: key && taskId ? Number(taskId) : null, unreadable: typed !== "" && !key };
}

export function useRoute(): Route {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setFragment(location.hash);
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return readRoute(fragment);
}
