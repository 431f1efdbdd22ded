import { expect, onTestFinished, test } from "vitest";
import { openPort } from "./open-port";
import { isStudentPage, openStudentPage } from "./student-page";

test("the students' page takes its own addresses and no other that starts with an s", () => {
  expect(["/s", "/s/", "/s?from=chat", "/s/assets/page.js"].filter((url) => !isStudentPage(url))).toEqual([]);
  expect(["/settings", "/setup?token=1", "/s/api/open"].filter(isStudentPage)).toEqual([]);
});

test("the page is asked for afresh, and its script comes compressed, within 150 KB, to be kept", async () => {
  const port = await openPort({ host: "127.0.0.1", port: 0 });
  onTestFinished(port.close);
  port.serve(await openStudentPage(true), (_, socket) => socket.destroy());
  const page = await fetch(`${port.url}/s`);
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const scripts = [...(await page.text()).matchAll(/<script[^>]* src="([^"]+)"/g)];
  expect(scripts).toHaveLength(1);
  for (const encoding of ["gzip", "br"]) {
    const script = await fetch(port.url + scripts[0][1], { headers: { "accept-encoding": encoding } });
    expect(script.headers.get("content-encoding")).toBe(encoding);
    expect(script.headers.get("cache-control")).toContain("immutable");
    expect(Number(script.headers.get("content-length"))).toBeLessThan(150_000);
    expect(await script.text()).toContain("谁能看到您的回答");
  }
});
