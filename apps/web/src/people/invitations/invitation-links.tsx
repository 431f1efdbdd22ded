import { rowsOfPage } from "@teachline/domain/paging";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { DialogActions } from "@/ui/dialog";
import { Pagination } from "@/ui/pagination";
import { SearchInput } from "@/ui/search-input";
import { TableDownload } from "@/ui/table-download";
import { AddressWarning } from "./address-warning";
import { CopyableLink } from "./copyable-link";

export type Invitations = Outputs["invitation"]["create"];

const PAGE_SIZE = 5;

export function InvitationLinks({
  invitations,
  onClose,
}: {
  invitations: Invitations;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations("people");
  const common = useTranslations("common");
  const format = useFormat();
  const { today } = useSession();
  const [{ search, page }, setShown] = useState({ search: "", page: 1 });
  const { links, expiresAt, loopback } = invitations;
  const found = links.filter(({ name, staffId }) =>
    `${name} ${staffId}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const withoutEmail = links.filter(({ email }) => !email).length;

  return (
    <div className="flex flex-col gap-4" data-testid="invitation-links">
      <p>{t("links.once", { count: links.length, expiry: format.instant(expiresAt) })}</p>
      {loopback && <AddressWarning reason="loopback" />}
      {links.length > 1 && (
        <div className="flex flex-col items-start gap-x-4 gap-y-2 sm:flex-row sm:items-center">
          <TableDownload
            label={t("links.download", { count: links.length })}
            name={`invitations-${today}`}
            data-testid="download-invitations"
            table={() => ({
              columns: ["staff_id", "name", "email", "link"],
              rows: links.map(({ staffId, name, email, link }) => [staffId, name, email, link]),
            })}
          />
          <p className="text-muted">{t("links.merge", { withoutEmail })}</p>
        </div>
      )}
      {links.length > PAGE_SIZE && (
        <SearchInput label={t("list.search")} value={search} onChange={(text) => setShown({ search: text, page: 1 })} />
      )}
      <div>
        <ul className="divide-y">
          {rowsOfPage(found, page, PAGE_SIZE).map(({ personId, name, staffId, link }) => (
            <li
              key={personId}
              className="grid items-center gap-x-4 gap-y-1 py-2 sm:grid-cols-[1fr_2fr]"
              data-testid="invitation"
            >
              <div className="wrap-anywhere font-medium">
                {name}
                <div className="font-normal text-muted text-xs">{staffId}</div>
              </div>
              <CopyableLink name={name} link={link} autoFocus={links.length === 1} />
            </li>
          ))}
        </ul>
        {found.length === 0 && <p className="text-muted">{t("list.noMatch")}</p>}
        <Pagination
          page={page}
          pageSize={PAGE_SIZE}
          total={found.length}
          onChange={(next) => setShown({ search, page: next })}
        />
        <DialogActions>
          <Button onClick={onClose} data-testid="close-links">
            {common("close")}
          </Button>
        </DialogActions>
      </div>
    </div>
  );
}
