import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type Inputs, type Outputs, useTRPC } from "@/api/trpc";
import { isAwaited, UNTIL_ANSWERED } from "../until-answered";

type KeywordMapQuery = {
  query: UseQueryResult<Outputs["teacher"]["keywords"], unknown>;
  /** No map has come yet, because the server cannot compute it for now. */
  awaited: boolean;
};

/** A map that leaves out private answers needs the inference service. */
export function useKeywordMap(input: Inputs["teacher"]["keywords"]): KeywordMapQuery {
  const query = useQuery(useTRPC().teacher.keywords.queryOptions(input, UNTIL_ANSWERED));
  return { query, awaited: isAwaited(query) };
}
