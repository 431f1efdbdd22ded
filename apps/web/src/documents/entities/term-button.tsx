import { useInfiniteQuery } from "@tanstack/react-query";
import { termKey } from "@teachline/domain/documents";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { readerLink } from "../links";
import { useSections } from "../use-document";
import { MarkedText } from "./marked-text";
import type { Term } from "./use-profile";

type Named = Pick<Term, "key" | "term"> & Partial<Pick<Term, "type">>;
type Source = { id: number; title: string };

/** A term that opens the sentences which mention it. Without a type: those that hold its words, tagged or not. */
export function TermButton({ term, documents }: { term: Named; documents: Source[] }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="link wrap-anywhere min-h-6 text-left"
        data-testid="term"
        onClick={() => setOpen(true)}
      >
        {term.term}
      </button>
      <Dialog wide open={open} onClose={() => setOpen(false)} title={term.term}>
        {documents.map(({ id, title }) => (
          <section key={id} className="mt-3 font-normal text-sm">
            <h3 className="font-medium">{title}</h3>
            <Mentions documentId={id} term={term} />
          </section>
        ))}
      </Dialog>
    </>
  );
}

function Mentions({ documentId, term: { type, key } }: { documentId: number; term: Named }): ReactNode {
  const t = useTranslations();
  const sections = useSections(documentId);
  const query = useInfiniteQuery(
    useTRPC().document.entities.passages.infiniteQueryOptions(
      { documentId, term: { type, key }, limit: 10 },
      { initialCursor: 0, getNextPageParam: ({ next }) => next },
    ),
  );
  return (
    <QueryView
      query={query}
      isEmpty={({ pages }) => !pages[0]?.rows.length}
      empty={<EmptyState title={t("documents.terms.noMentions")} />}
    >
      {({ pages }) => (
        <>
          <ul className="-mx-2 divide-y">
            {pages
              .flatMap(({ rows }) => rows)
              .map(({ position, section, text, entities }) => (
                <li key={position}>
                  <Link
                    href={readerLink(documentId, position)}
                    data-testid="mention"
                    className="wrap-break-word block rounded-lg p-2 leading-7 hover:bg-sunken"
                  >
                    <span className="block text-muted text-xs">{section !== null && sections[section]?.title}</span>
                    <MarkedText
                      text={text}
                      entities={entities.filter(({ start, end }) => termKey(text.slice(start, end)).includes(key))}
                    />
                  </Link>
                </li>
              ))}
          </ul>
          {query.hasNextPage && (
            <Button
              size="small"
              className="mt-2"
              pending={query.isFetchingNextPage}
              onClick={() => query.fetchNextPage()}
            >
              {t("common.loadMore")}
            </Button>
          )}
        </>
      )}
    </QueryView>
  );
}
