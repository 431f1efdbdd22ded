import { GOVERNANCE_ELEMENTS } from "@teachline/domain/entities";
import { ENTITY_DESCRIPTIONS, ENTITY_NAMES } from "@teachline/domain/entity-names";
import { figureCell } from "@teachline/domain/sheet";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { type Sheet, TableDownload } from "@/ui/table-download";
import type { DocumentHeading } from "../use-document";
import { TypeName } from "./entity-type";
import { RateBar, rateOf } from "./rate-bar";
import { TermButton } from "./term-button";
import type { Profile } from "./use-profile";

const COMPARED_TOP_TERMS = 5;

/** The five elements of one document, or of two side by side on one scale. */
export function ProfilesCard({ sides }: { sides: { document: DocumentHeading; profile: Profile }[] }): ReactNode {
  const t = useTranslations("documents");
  const format = useFormat();
  const isPair = sides.length > 1;
  const sheet = (): Sheet => ({
    columns: [
      t("profile.document"),
      t("terms.type"),
      t("terms.mentions"),
      t("terms.rate"),
      t("profile.distinct"),
      t("profile.top"),
    ],
    rows: sides.flatMap(({ document, profile }) =>
      GOVERNANCE_ELEMENTS.map((element) => {
        const { mentions, terms, top } = profile.types[element];
        const name = format.text(ENTITY_NAMES[element]);
        return [
          document.title,
          name,
          mentions,
          figureCell(rateOf(profile, element)),
          terms,
          top.map(({ term }) => term).join("; "),
        ];
      }),
    ),
  });
  return (
    <Card
      title={t("profile.title")}
      description={t("profile.description")}
      actions={<TableDownload name="governance-profile" table={sheet} />}
      data-testid="profile"
    >
      <div className="-mb-4 divide-y border-t">
        {GOVERNANCE_ELEMENTS.map((element) => (
          <div key={element} className="grid break-inside-avoid gap-x-8 gap-y-3 py-4 lg:grid-cols-[13rem_1fr]">
            <div>
              <h3 className="font-semibold">
                <TypeName type={element} />
              </h3>
              <p className="mt-0.5 text-muted text-xs">{format.text(ENTITY_DESCRIPTIONS[element])}</p>
            </div>
            <div className={clsx("grid gap-x-8 gap-y-3", isPair && "sm:grid-cols-2")}>
              {sides.map(({ document, profile }, index) => (
                <div key={document.id} className="min-w-0">
                  {isPair && (
                    <p className="font-medium text-muted text-xs">
                      {t(index === 0 ? "compare.before" : "compare.after")}
                    </p>
                  )}
                  <RateBar profile={profile} element={element} scale={sides.map((side) => side.profile)} />
                  <ul className="mt-2 flex flex-wrap gap-x-4" aria-label={t("profile.top")}>
                    {profile.types[element].top.slice(0, isPair ? COMPARED_TOP_TERMS : undefined).map((term) => (
                      <li key={term.key}>
                        <TermButton term={term} documents={[document]} />{" "}
                        <span className="text-muted text-xs tabular-nums">{format.count(term.count)}</span>
                      </li>
                    ))}
                  </ul>
                </div>
              ))}
            </div>
          </div>
        ))}
      </div>
    </Card>
  );
}
