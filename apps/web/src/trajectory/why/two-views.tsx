import { CircleCheck, CircleDashed, Lock, MessagesSquare } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { dimensionColor } from "@/levels/dimension-color";
import { TargetName } from "@/levels/target-name";
import type { Story } from "./moves";
import { Part, Verdict } from "./part";

function Compared({ whole, keywords, ...from }: Extract<Story["comparison"], { state: "compared" }>): ReactNode {
  const t = useTranslations("why.views");
  const format = useFormat();
  const side = whole.self > whole.observed ? "higher" : "lower";
  return (
    <>
      {whole.differ ? (
        <Verdict icon={MessagesSquare} title={t(side)} testId="views-differ">
          {t(`${side}Text`)}
        </Verdict>
      ) : (
        <Verdict icon={CircleCheck} title={t(keywords.length > 0 ? "mostly" : "agree")} testId="views-agree">
          {t("agreeText")}
        </Verdict>
      )}
      <dl className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-1">
        {(["self", "observed"] as const).map((view) => (
          <div key={view} className="contents">
            <dt>{t(view)}</dt>
            <dd className="flex items-center gap-3">
              <span aria-hidden className="h-2 grow rounded-full bg-sunken">
                <span
                  className="block h-full rounded-full"
                  style={{ width: `${whole[view]}%`, background: dimensionColor(whole.id) }}
                />
              </span>
              <span className="w-7 text-right font-semibold tabular-nums">{format.level(whole[view])}</span>
            </dd>
          </div>
        ))}
      </dl>
      {keywords.length > 0 && (
        <>
          <h4 className="mt-1 font-medium">{t("keywords")}</h4>
          <ul data-testid="views-keywords">
            {keywords.map(({ id, self, observed }) => (
              <li key={id} className="flex flex-wrap justify-between gap-x-3 border-t py-1.5">
                <TargetName id={id} />
                <span className="text-muted tabular-nums">
                  {t("pair", { self: format.level(self), observed: format.level(observed) })}
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
      <div className="text-muted text-xs">
        <p>{t("from", { day: format.day(from.selfDay), count: from.observedSittings })}</p>
        {keywords.length === 0 && from.keywordCount > 0 && <p>{t("keywordsAgree", { count: from.keywordCount })}</p>}
      </div>
    </>
  );
}

export function TwoViews({ comparison }: Pick<Story, "comparison">): ReactNode {
  const t = useTranslations("why.views");
  const isPrivate = comparison.state === "private";
  return (
    <Part title={t("title")} testId="why-views">
      {comparison.state === "compared" ? (
        <Compared {...comparison} />
      ) : (
        <Verdict
          icon={isPrivate ? Lock : CircleDashed}
          title={t(isPrivate ? "privateTitle" : "tooFew")}
          testId={`views-${comparison.state}`}
        >
          {t(comparison.state)}
        </Verdict>
      )}
    </Part>
  );
}
