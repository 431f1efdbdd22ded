import { isIP } from "node:net";
import type { Localized } from "@teachline/domain/locale";
import { nameKey } from "@teachline/domain/name-key";

const SECRET = /password|passwd|passcode|passphrase|pwd|secret(?!ar)|密码|密碼|口令|^(?:pass|pw|pin)$/;
const ADDRESS =
  /(?<![a-z])ip(?:v[46])?(?![a-z])|ip ?addr|(?:last|client|remote|user|login|source)ip(?![a-z])|remote.?addr/;
const PLACE =
  /latitude|longitude|geolocation|coordinates|(?<!al|re)location|^(?:lat|lng|lon|gps)$|(?:home|postal|street|residential)address|^address$|经度|纬度|地理位置|定位|归属地|住址|^位置(?:信息)?$|^地址$/;
/** In a survey, a heading with more letters than this is a question. A Chinese character counts as three. */
const MAX_LABEL_BYTES = 20;

/** The column that a download of refused rows adds. */
export const REASON_HEADING: Localized = { en: "Why refused", zh: "未导入原因" };

/** Whether a column holds passwords, IP addresses or locations, which are never read. */
export function isPrivate(heading: string, mayBeQuestion = false): boolean {
  const key = nameKey(heading);
  if (mayBeQuestion && (Buffer.byteLength(key) > MAX_LABEL_BYTES || /^\d/.test(key))) return false;
  return SECRET.test(key) || PLACE.test(key) || ADDRESS.test(heading.normalize("NFKC").toLowerCase());
}

export function isReasonHeading(heading: string): boolean {
  return heading === REASON_HEADING.en || heading === REASON_HEADING.zh;
}

/** Blank if the cell is an IP address, perhaps with its place after it, whatever its column is called. */
export function withoutAddresses(cell: string): string {
  return isIP(cell.trim().replace(/ ?[(（].*$/, "")) ? "" : cell;
}
