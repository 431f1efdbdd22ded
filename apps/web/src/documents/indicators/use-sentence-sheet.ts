import { useQueryClient } from "@tanstack/react-query";
import { figureCell, type Sheet } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { placeText, useLabelName } from "./labels";
import { allPages } from "./use-indicators";
import { heaviestWords } from "./weighted-text";

const COLUMNS = [
  "number",
  "place",
  "sentence",
  "indicator",
  "standing",
  "modelLabel",
  "confidence",
  "runnersUp",
  "words",
] as const;

export function useSentenceSheet(documentId: number): () => Promise<Sheet> {
  const t = useTranslations("indicators");
  const format = useFormat();
  const nameOf = useLabelName();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  return async () => {
    const sentences = await allPages(5000, async (page) => {
      const options = trpc.documentIndicators.sentences.queryOptions(
        { documentId, ...page },
        { staleTime: 0, gcTime: 0 },
      );
      return (await queryClient.fetchQuery(options)).sentences;
    });
    return {
      columns: COLUMNS.map((column) => t(`columns.${column}`)),
      rows: sentences.map((sentence) => {
        const { position, place, text, label, standing, model } = sentence;
        return [
          position + 1,
          placeText(place),
          text,
          standing === "unread" ? null : nameOf(label),
          t(`standings.${standing}`),
          model.skipped ? null : nameOf(model.label),
          model.skipped ? null : figureCell(model.confidence, 3),
          format.facts(...model.runnersUp.map((other) => `${nameOf(other.label)} ${format.percent(other.confidence)}`)),
          format.facts(...heaviestWords(sentence)),
        ];
      }),
    };
  };
}
