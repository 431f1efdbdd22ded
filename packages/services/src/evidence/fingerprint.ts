import { hash } from "node:crypto";

/** 128 bits that identify an imported row among one teacher's. Stored, so the recipe must never change. */
export function fingerprint(parts: (string | number)[]): string {
  return fingerprintOfJson(JSON.stringify(parts));
}

/** For a caller with a quicker way to write the same JSON. */
export function fingerprintOfJson(json: string): string {
  return hash("sha256", json).slice(0, 32);
}

/** Identifies the rows of one file by their content and by which occurrence of that content they are. */
export function createFingerprinter(): (teacherId: number | string, content: (string | number)[]) => string {
  const seen = new Map<string, number>();
  return (teacherId, content) => {
    const key = `${teacherId}\n${content.join("\n")}`;
    const occurrence = (seen.get(key) ?? 0) + 1;
    seen.set(key, occurrence);
    return fingerprint([...content, occurrence]);
  };
}
