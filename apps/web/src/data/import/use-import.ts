import { skipToken, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { Sheet } from "@teachline/domain/sheet";
import { MAX_FILE_BYTES } from "@teachline/domain/uploads";
import { useLocale } from "next-intl";
import { useRef, useState } from "react";
import { v4 as newId } from "uuid";
import { useTRPC, useTRPCClient } from "@/api/trpc";
import { applyChange, type Change, type Choices } from "./choices";
import { type Report, type Uploaded, uploadForm } from "./upload";

/** Each preview sends the file again, so one waits for typing, or for an arrow key in a list, to pause. */
const PAUSE_MS = 400;
const PREVIEW_LASTS_MS = 5 * 60_000;

/** `id` is new for every change, and also names the run whose progress is asked for. */
type Plan = { id: string; fileId: string; file: File; choices: Choices };

export type ImportFlow = {
  plan: Plan | null;
  /** A file that never left the browser. */
  unsent: { name: string; reason: "tooLarge" | "unreadable" } | null;
  /** While `checking`, that of the choices before, so that the controls stay where they are. */
  preview: Uploaded | undefined;
  imported: Report | undefined;
  error: unknown;
  checking: boolean;
  storing: boolean;
  /** The import found a fault that its preview had not. */
  overtaken: boolean;
  choose: (file: File) => Promise<void>;
  change: (change: Change) => void;
  startOver: () => void;
  retry: () => void;
  /** Null unless the preview is of the present file and choices. */
  store: (() => void) | null;
  loadRefused: () => Promise<Sheet>;
  clear: () => void;
};

/**
 * One file's way from being chosen, through previews, to being stored. The preview is a query, so that whatever
 * changes the stored data, such as a match or an undo, has it made again once it is `shown`.
 */
export function useImport(shown: boolean): ImportFlow {
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const locale = useLocale();
  const [plan, setPlan] = useState<Plan | null>(null);
  const [unsent, setUnsent] = useState<ImportFlow["unsent"]>(null);
  const latestFileId = useRef("");
  const realRun = useMutation(
    useTRPC().import.upload.mutationOptions({ gcTime: 0, onSettled: () => void queryClient.invalidateQueries() }),
  );
  const imported = realRun.data?.outcome === "imported" ? realRun.data : undefined;
  const dryRun = useQuery<Uploaded>({
    queryKey: ["import-preview", plan?.fileId, plan?.id],
    queryFn: plan
      ? async ({ signal }) => {
          if (plan.id !== plan.fileId) await new Promise((resume) => setTimeout(resume, PAUSE_MS));
          signal.throwIfAborted();
          const form = uploadForm(plan.file, plan.choices, { dryRun: true, progressId: plan.id });
          return client.import.upload.mutate(form, { signal });
        }
      : skipToken,
    enabled: shown && !realRun.isPending && !imported,
    placeholderData: (earlier, query) => (query?.queryKey[1] === plan?.fileId ? earlier : undefined),
    staleTime: PREVIEW_LASTS_MS,
    gcTime: 0,
    retry: false,
  });
  const current = dryRun.isSuccess && !dryRun.isFetching && !dryRun.isPlaceholderData ? dryRun.data : undefined;

  function clear(): void {
    setPlan(null);
    setUnsent(null);
    realRun.reset();
  }

  async function choose(file: File): Promise<void> {
    const fileId = newId();
    latestFileId.current = fileId;
    clear();
    if (file.size > MAX_FILE_BYTES) return setUnsent({ name: file.name, reason: "tooLarge" });
    // A copy, so that what is imported is what was previewed, even if the file is edited in between.
    const bytes = await file.arrayBuffer().catch(() => null);
    if (latestFileId.current !== fileId) return;
    if (!bytes) return setUnsent({ name: file.name, reason: "unreadable" });
    setPlan({ id: fileId, fileId, file: new File([bytes], file.name), choices: { mapping: {} } });
  }

  function revise(revised: (choices: Choices) => Choices): void {
    const id = newId();
    realRun.reset();
    setPlan((plan) => plan && { ...plan, id, choices: revised(plan.choices) });
  }

  async function loadRefused(): Promise<Sheet> {
    const form = plan && uploadForm(plan.file, plan.choices, { dryRun: true, refusedRowsIn: locale });
    const again = form && (await client.import.upload.mutate(form));
    if (!again || again.outcome === "stopped" || !again.refusedRows) throw new Error("The file no longer reads.");
    return again.refusedRows;
  }

  return {
    plan,
    unsent,
    preview: dryRun.isError ? undefined : dryRun.data,
    imported,
    error: dryRun.error ?? realRun.error,
    checking: dryRun.isFetching,
    storing: realRun.isPending,
    overtaken: realRun.isSuccess && !imported,
    choose,
    change: (change) => revise((choices) => applyChange(choices, change)),
    startOver: () => revise(() => ({ mapping: {} })),
    retry: () => revise((choices) => choices),
    store:
      plan && current && current.outcome !== "stopped"
        ? () =>
            realRun.mutate(
              uploadForm(plan.file, plan.choices, { skipBadRows: current.refused > 0, progressId: plan.id }),
            )
        : null,
    loadRefused,
    clear,
  };
}
