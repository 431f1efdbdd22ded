// The real server with a stand-in for Next, whose build the tests do not wait for.

import { serve } from "../commands/serve";
import { describeError, log } from "../log";

const [data, port = "0"] = process.argv.slice(2);
const pages = {
  handle: async (_, response) => void response.end("A page."),
  upgrade: (_, socket) => socket.destroy(),
  close: async () => {},
};
await serve({ data, port }, async () => pages).catch((error) => {
  log(describeError(error));
  process.exit(1);
});
