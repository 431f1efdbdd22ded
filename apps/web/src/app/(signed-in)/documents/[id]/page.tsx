"use client";

import { Compass } from "lucide-react";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { DocumentView } from "@/documents/document-view";
import { documentIdIn } from "@/documents/links";
import { DeadEnd } from "@/shell/dead-end";

export default function Document(): ReactNode {
  const documentId = documentIdIn(useParams<{ id: string }>().id);
  if (!documentId) return <DeadEnd kind="not-found" icon={Compass} />;
  return <DocumentView key={documentId} documentId={documentId} />;
}
