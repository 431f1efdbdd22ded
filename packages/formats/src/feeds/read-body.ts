import { gunzipSync } from "node:zlib";
import { grouped } from "../faults";
import { badRequest, FeedRefusal } from "./feed-refusal";
import { MAX_FEED_BYTES, MAX_FEED_CONTAINERS } from "./limits";

export function tooLarge(): FeedRefusal {
  const megabytes = MAX_FEED_BYTES / 2 ** 20;
  return new FeedRefusal(413, {
    en: `A request may be ${megabytes} MB, packed or unpacked. Send smaller batches.`,
    zh: `每次请求（解压前后）不得超过 ${megabytes} MB。请分批发送。`,
  });
}

/** Undoes a request's `Content-Encoding`. */
export function unpack(bytes: Buffer, encoding = "identity"): Buffer {
  if (/^identity$/i.test(encoding)) return bytes;
  if (!/^gzip$/i.test(encoding)) {
    throw new FeedRefusal(415, { en: "Content-Encoding may only be gzip.", zh: "Content-Encoding 只能是 gzip。" });
  }
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_FEED_BYTES });
  } catch (error) {
    throw error instanceof RangeError ? tooLarge() : badRequest("The body is not valid gzip.", "正文不是有效的 gzip。");
  }
}

function hasTooManyContainers(bytes: Buffer): boolean {
  if (bytes.length <= MAX_FEED_CONTAINERS) return false;
  let count = 0;
  for (const opener of Buffer.from("{[")) {
    for (let at = bytes.indexOf(opener); at >= 0; at = bytes.indexOf(opener, at + 1)) {
      if (++count > MAX_FEED_CONTAINERS) return true;
    }
  }
  return false;
}

const utf8 = new TextDecoder();

export function parseJson(bytes: Buffer): unknown {
  if (hasTooManyContainers(bytes)) {
    throw new FeedRefusal(413, {
      en: `A request may hold ${grouped(MAX_FEED_CONTAINERS)} objects and lists. Send smaller batches.`,
      zh: `每次请求最多包含 ${grouped(MAX_FEED_CONTAINERS)} 个对象和数组。请分批发送。`,
    });
  }
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    // The parser's own message quotes the body.
    throw badRequest("The body is not JSON.", "正文不是 JSON。");
  }
}
