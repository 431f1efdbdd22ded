import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import type { InstrumentRef } from "@teachline/domain/instrument";
import type { InstrumentFile } from "@teachline/formats/instrument-file";
import { useRouter } from "next/navigation";
import { v4 as newId } from "uuid";
import { useTRPC, useTRPCClient } from "@/api/trpc";

type Content = InstrumentFile | Promise<InstrumentFile>;

/** Makes a first draft, and opens it. */
export function useCreateInstrument(): UseMutationResult<InstrumentRef, unknown, Content> {
  const [trpc, client, queryClient, router] = [useTRPC(), useTRPCClient(), useQueryClient(), useRouter()];
  return useMutation({
    mutationFn: async (content: Content) => client.instrument.create.mutate({ id: newId(), ...(await content) }),
    onSuccess({ id }) {
      void queryClient.invalidateQueries(trpc.instrument.list.queryFilter());
      router.push(`/instruments/${id}`);
    },
  });
}
