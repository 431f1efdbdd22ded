import { useMutation, useQueryClient } from "@tanstack/react-query";
import { MAX_FILE_BYTES } from "@teachline/domain/uploads";
import { useState } from "react";
import { useTRPC } from "@/api/trpc";
import { type Kind, type Report, type Upload, uploadForm } from "./upload";

type Import = {
  upload: Upload | null;
  /** A file that never left the browser. */
  unsent: { name: string; reason: "tooLarge" | "unreadable" } | null;
  /** The dry run's, and then the import's. */
  report: Report | undefined;
  error: unknown;
  checking: boolean;
  storing: boolean;
  /** The import found a bad row that the dry run had not. */
  overtaken: boolean;
  choose: (kind: Kind, file: File) => Promise<void>;
  check: (upload: Upload) => void;
  store: () => void;
  clear: () => void;
};

/** One file's way from being chosen, through a dry run, to being stored. */
export function useImport(): Import {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [upload, setUpload] = useState<Upload | null>(null);
  const [unsent, setUnsent] = useState<Import["unsent"]>(null);
  const dryRun = useMutation(trpc.import.upload.mutationOptions({ gcTime: 0 }));
  const realRun = useMutation(
    trpc.import.upload.mutationOptions({ gcTime: 0, onSettled: () => void queryClient.invalidateQueries() }),
  );
  const report = realRun.data ?? dryRun.data;

  function clear(): void {
    setUpload(null);
    setUnsent(null);
    dryRun.reset();
    realRun.reset();
  }

  function check(next: Upload): void {
    clear();
    setUpload(next);
    dryRun.mutate(uploadForm(next, { dryRun: true }));
  }

  async function choose(kind: Kind, file: File): Promise<void> {
    clear();
    if (file.size > MAX_FILE_BYTES) return setUnsent({ name: file.name, reason: "tooLarge" });
    // A copy, so that what is imported is what was checked, even if the file is edited in between.
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return setUnsent({ name: file.name, reason: "unreadable" });
    check({ kind, file: new File([bytes], file.name), dateOrder: "", encoding: "" });
  }

  return {
    upload,
    unsent,
    report,
    error: realRun.error ?? dryRun.error,
    checking: dryRun.isPending,
    storing: realRun.isPending,
    overtaken: realRun.data?.outcome === "refused",
    choose,
    check,
    store: () => upload && report && realRun.mutate(uploadForm(upload, { skipBadRows: report.refused > 0 })),
    clear,
  };
}
