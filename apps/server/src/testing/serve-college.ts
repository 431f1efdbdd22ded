import { createAccount } from "@teachline/services/account/create-account";
import { createSessions } from "@teachline/services/account/sessions";
import { openCollege, SECRET } from "@teachline/services/testing/open-college";
import { openTextInference } from "@teachline/services/text-model/testing/text-inference";
import { onTestFinished } from "vitest";
import { openPort } from "../http/open-port";
import { routeRequests } from "../http/route-requests";
import { startLive } from "../http/start-live";
import { visitor } from "./visitor";

/** A test college behind real HTTP and sockets, in this process. */
export async function serveCollege(options) {
  const college = await openCollege(options);
  const port = await openPort({ host: "127.0.0.1", port: 0 });
  const sessions = createSessions(college.context, { secret: SECRET, cookiePrefix: "test" });
  const text = openTextInference(options?.text);
  const backend = {
    services: college.context,
    sessions,
    secret: SECRET,
    demo: null,
    addresses: { listeningUrl: port.url },
    inference: { ...college.inference, ...text, status: async () => ({ device: "cpu" }) },
  };
  const live = startLive(backend, college.url);
  const handlePage = options?.handlePage ?? (async (_, response) => void response.end());
  port.serve(routeRequests(backend, handlePage, { ...live, ...options?.monitoring }), live.upgrade);
  onTestFinished(() => Promise.all([live.close(), port.close()]));
  await live.listening;

  async function signIn(staffId) {
    const personId = await college.id(staffId);
    await createAccount(college.context.db, personId, null);
    return visitor(port.url, (await sessions.start(personId))[0].split(";")[0]);
  }
  return { ...college, backend, text, origin: port.url, signIn };
}
