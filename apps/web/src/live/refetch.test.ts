import { QueryClient, QueryObserver } from "@tanstack/react-query";
import { expect, test } from "vitest";
import { refetchAfresh } from "./refetch";

test("a change during a query's first load is not lost", async () => {
  let stored = "before";
  const queryClient = new QueryClient();
  const queryFn = () => new Promise((resolve) => setTimeout(resolve, 5, stored));
  const unsubscribe = new QueryObserver(queryClient, { queryKey: ["level"], queryFn }).subscribe(() => {});

  stored = "after";
  await refetchAfresh(queryClient, { queryKey: ["level"] });

  expect(queryClient.getQueryData(["level"])).toBe("after");
  unsubscribe();
});
