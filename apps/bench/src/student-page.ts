import { STUDENT_PATH } from "@teachline/domain/student-protocol";
import { withCleanup } from "@teachline/server/cleanup";
import { openPort } from "@teachline/server/http/open-port";
import { openStudentPage } from "@teachline/server/http/student-page";
import { figure } from "./harness/timing";

const GOAL_KB = 150;

/** The built page and every file that it names, as they cross the network. It loads no script later. */
export function benchStudentPage(): Promise<void> {
  return withCleanup(async (defer) => {
    const port = await openPort({ host: "127.0.0.1", port: 0 });
    defer(port.close);
    port.serve(await openStudentPage(false), (_, socket) => socket.destroy());

    async function kilobytes(paths: string[], encoding: string): Promise<number> {
      let bytes = 0;
      for (const path of paths) {
        const response = await fetch(port.url + path, { headers: { "accept-encoding": encoding } });
        if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
        await response.arrayBuffer();
        bytes += Number(response.headers.get("content-length"));
      }
      return bytes / 1000;
    }

    const html = await (await fetch(port.url + STUDENT_PATH)).text();
    const files = {
      JavaScript: html.match(/\/[^"]+\.js(?=")/g),
      CSS: html.match(/\/[^"]+\.css(?=")/g),
      HTML: [STUDENT_PATH],
    };
    const rows: Record<string, object> = {};
    for (const [kind, paths] of Object.entries(files)) {
      if (!paths) throw new Error(`The page names no ${kind} file.`);
      rows[kind] = {
        "plain KB": figure(await kilobytes(paths, "identity")),
        "gzip KB": figure(await kilobytes(paths, "gzip")),
        "Brotli KB": figure(await kilobytes(paths, "br")),
        ...(kind === "JavaScript" && { "goal KB": GOAL_KB }),
      };
    }
    console.table(rows);
  });
}
