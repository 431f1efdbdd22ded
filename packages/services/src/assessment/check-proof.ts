import { hash } from "node:crypto";
import { SUBMISSION_LIMITS } from "@teachline/domain/assessment";
import type { Day } from "@teachline/domain/calendar";
import { KEYWORDS } from "@teachline/domain/keywords";
import { invalid } from "@teachline/domain/refusal";
import { z } from "zod";
import { formId } from "../evidence/filled-form";
import { day, freeText, nameText } from "../inputs";
import type { StoredSubmission } from "./find-submission";

const MAX_NAME_CHARS = 200;

const common = z.object({
  id: formId,
  title: nameText,
  note: freeText(SUBMISSION_LIMITS.textChars).default(""),
  keywords: z
    .array(z.enum(KEYWORDS.map(({ id }) => id)))
    .min(1)
    .max(SUBMISSION_LIMITS.keywords),
});

export const proofInput = z.discriminatedUnion("kind", [
  common.extend({ kind: z.literal("courseware"), file: z.file() }),
  common.extend({ kind: z.literal("link"), url: freeText(2000) }),
  common.extend({ kind: z.literal("certificate"), file: z.file(), issuer: nameText, issuedOn: day }),
]);
export type ProofInput = z.infer<typeof proofInput>;

export type Proof = Pick<
  StoredSubmission,
  "kind" | "title" | "note" | "keywords" | "url" | "issuer" | "issuedOn" | "fileName" | "fileBytes" | "contentHash"
>;

/** It is only ever shown: the server does not open it. */
function checkLink(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.protocol !== "https:" && url?.protocol !== "http:") {
    throw invalid("A link must begin with http:// or https://.", "链接须以 http:// 或 https:// 开头。");
  }
  if (url.username || url.password) {
    throw invalid("Leave the user name and password out of the link.", "链接中不能包含用户名和密码。");
  }
  return url.href;
}

async function readFile(file: File): Promise<Buffer> {
  const megabytes = SUBMISSION_LIMITS.fileBytes / 2 ** 20;
  if (file.size === 0) throw invalid("This file is empty.", "文件是空的。");
  if (file.size > SUBMISSION_LIMITS.fileBytes) {
    throw invalid(`A file can be ${megabytes} MB at most.`, `文件不能超过 ${megabytes} MB。`);
  }
  return Buffer.from(await file.arrayBuffer());
}

/** Drops folders, control characters, and the direction marks that can disguise an extension. Keeps a long name's end. */
function plainName(name: string): string {
  return [...name.replace(/[\p{Cc}\p{Cf}\p{Cs}/\\]/gu, "_")].slice(-MAX_NAME_CHARS).join("") || "file";
}

/** What is stored of a teacher's proof. A link has no `content`. */
export async function checkProof(input: ProofInput, today: Day): Promise<{ proof: Proof; content: Buffer | null }> {
  const certificate = input.kind === "certificate" ? input : null;
  if (certificate && certificate.issuedOn > today) {
    throw invalid("A certificate's date cannot be in the future.", "发证日期不能晚于今天。");
  }
  const url = input.kind === "link" ? checkLink(input.url) : null;
  const file = input.kind === "link" ? null : input.file;
  const content = file && (await readFile(file));
  const proof = {
    kind: input.kind,
    title: input.title,
    note: input.note,
    keywords: [...new Set(input.keywords)],
    url,
    issuer: certificate?.issuer ?? null,
    issuedOn: certificate?.issuedOn ?? null,
    fileName: file && plainName(file.name),
    fileBytes: file?.size ?? null,
    contentHash: hash("sha256", content ?? String(url)),
  };
  return { proof, content };
}
