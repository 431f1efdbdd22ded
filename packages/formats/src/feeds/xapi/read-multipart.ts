import { badRequest } from "../feed-refusal";
import { MAX_FEED_EVENTS } from "../limits";

/** Splits a multipart/mixed request into its statements and the hashes of its attachments, which are not kept. */
export function readMultipart(bytes: Buffer, boundary: string | null): { json: Buffer; attached: Set<string> } {
  // Latin-1 keeps every byte as it is. What comes before the first boundary and after the last is not a part.
  const pieces = boundary ? `\r\n${bytes.toString("latin1")}`.split(`\r\n--${boundary}`, MAX_FEED_EVENTS + 3) : [];
  const [first, ...files] = pieces.slice(1, -1).map((part) => {
    const headEnd = part.indexOf("\r\n\r\n");
    return { head: part.slice(0, Math.max(0, headEnd)), content: part.slice(headEnd + 4) };
  });
  const hashes = files.flatMap(({ head }) => /\r\nx-experience-api-hash: *(\w+)/i.exec(head)?.[1]?.toLowerCase() ?? []);
  const isClosed = pieces.at(-1)?.startsWith("--");
  if (
    !isClosed ||
    !first ||
    !/\r\ncontent-type: *application\/json/i.test(first.head) ||
    hashes.length < files.length
  ) {
    throw badRequest(
      "A multipart request needs its statements first, as application/json, then attachments with X-Experience-API-Hash, and a closing boundary.",
      "multipart 请求须以 application/json 的语句开头，其后的附件须带 X-Experience-API-Hash，并以结束分隔符收尾。",
    );
  }
  return { json: Buffer.from(first.content, "latin1"), attached: new Set(hashes) };
}
