import { expect, test } from "vitest";
import { serveCollege } from "../testing/serve-college";

test("a page that fails is answered with 500, and does not take the server with it", async () => {
  const college = await serveCollege({ handlePage: () => Promise.reject(new Error("The page failed.")) });
  const response = await fetch(`${college.origin}/me`, { signal: AbortSignal.timeout(3000) });
  expect(response.status).toBe(500);
  expect((await fetch(`${college.origin}/livez`)).status).toBe(200);
});
