import { randomUUID } from "node:crypto";
import { formWith } from "./form-with";

/** The input of `assessment.submit`. By default the file is unlike any other. */
export function proofUpload(file = new File([randomUUID()], "slides.pptx")) {
  const details = { id: randomUUID(), kind: "courseware", title: "T", keywords: ["slide-design"] };
  return formWith(file, { details: JSON.stringify(details) });
}
