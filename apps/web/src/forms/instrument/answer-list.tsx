import type { Instrument } from "@teachline/domain/instrument";
import { instrumentItems } from "@teachline/domain/instruments";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import type { Answers } from "./answers";

/** The answered items of a saved form. */
export function AnswerList({ instrument, answers }: { instrument: Instrument; answers: Answers }): ReactNode {
  const { text } = useFormat();
  const { min, labels } = instrument.scale;
  return (
    <ul className="flex flex-col gap-2.5">
      {instrumentItems(instrument).map((item) => {
        const point = answers[item.id];
        if (point === undefined) return null;
        const [label, descriptor] = [labels[point - min], item.descriptors?.[point - min]];
        return (
          <li key={item.id} className="flex items-start justify-between gap-3">
            <div>
              <p>{text(item.text)}</p>
              {descriptor && <p className="text-muted text-xs">{text(descriptor)}</p>}
            </div>
            <Badge tone="accent">
              {point} · {label && text(label)}
            </Badge>
          </li>
        );
      })}
    </ul>
  );
}
