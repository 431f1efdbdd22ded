import { randomUUID } from "node:crypto";

/** The input of `assessment.submit`. By default the file is unlike any other. */
export function proofUpload(file = new File([randomUUID()], "slides.pptx")) {
  const form = new FormData();
  form.set("details", JSON.stringify({ id: randomUUID(), kind: "courseware", title: "T", keywords: ["slide-design"] }));
  form.set("file", file);
  return form;
}
