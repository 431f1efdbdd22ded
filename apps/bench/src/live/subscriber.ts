import type { Defer } from "@teachline/server/cleanup";
import { client, type Outputs, openSocket } from "../harness/client";

export type Subscriber = {
  /** Resolves once the subscriber holds levels that include this many more ratings. */
  expect(ratings: number): Promise<void>;
};

/** A teacher who, like their page, fetches their levels after each notice. */
export async function subscribe(defer: Defer, url: string, cookie: string, teacherId: number): Promise<Subscriber> {
  const user = client(url, cookie);
  const fetchLevels = () => user.query<Outputs["teacher"]["levels"]>("teacher.levels", { teacherId });
  // The default dimensions share no keyword, so each rating is counted once.
  const ratingsIn = ({ dimensions }: Outputs["teacher"]["levels"]): number =>
    dimensions.reduce((sum, { ratings }) => sum + ratings, 0);
  const socket = await openSocket(defer, url, cookie);
  if (!(await socket.emitWithAck("join", `teacher:${teacherId}`))) throw new Error("A subscriber was refused.");
  let sent = ratingsIn(await fetchLevels());
  const awaited: { ratings: number; resolve(): void }[] = [];
  socket.on("changed", async () => {
    const levels = await fetchLevels();
    if (levels.catchingUp) return;
    while (awaited[0] && awaited[0].ratings <= ratingsIn(levels)) awaited.shift()?.resolve();
  });
  return {
    expect(ratings) {
      sent += ratings;
      return new Promise((resolve) => awaited.push({ ratings: sent, resolve }));
    },
  };
}
