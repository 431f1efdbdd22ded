"use client";

import type { ReactNode } from "react";
import { DocumentView } from "@/documents/document-view";
import { WithId } from "@/shell/with-id";

export default function Document(): ReactNode {
  return <WithId>{(id) => <DocumentView key={id} documentId={id} />}</WithId>;
}
