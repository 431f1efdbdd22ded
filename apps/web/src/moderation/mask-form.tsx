import { maskText, occurrences, type Span } from "@teachline/domain/mask-text";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { DialogActions } from "@/ui/dialog";
import { Field, Input, Textarea } from "@/ui/field";
import { Form } from "@/ui/form";

type MaskFormProps = {
  text: string;
  masks: Span[];
  onRelease: (masks: Span[]) => void;
  onCancel: () => void;
};

export function MaskForm({ text, masks, onRelease, onCancel }: MaskFormProps): ReactNode {
  const t = useTranslations();
  const [kept, setKept] = useState(masks);
  const [draft, setDraft] = useState("");
  const part = draft.trim();
  const absent = !text.includes(part);
  // What is selected counts at once, so that nobody releases a name for want of one more click.
  const parts = [...kept, ...occurrences(text, part)];
  const wordsOf = ({ start, end }: Span): string => text.slice(start, end);

  function keep(): void {
    setKept(parts);
    setDraft("");
  }

  return (
    <Form onSubmit={keep}>
      <Field label={t("moderation.mask.comment")}>
        <Textarea
          readOnly
          rows={4}
          value={text}
          onSelect={({ currentTarget: { value, selectionStart, selectionEnd } }) => {
            if (selectionEnd > selectionStart) setDraft(value.slice(selectionStart, selectionEnd));
          }}
          onPointerDown={keep}
        />
      </Field>
      <Field
        label={t("moderation.mask.part")}
        hint={t("moderation.mask.hint")}
        error={absent && t("moderation.mask.absent")}
      >
        <span className="flex gap-2">
          <Input
            data-autofocus
            data-testid="mask-part"
            value={draft}
            onChange={(event) => setDraft(event.target.value)}
          />
          <Button type="submit" disabled={!part || absent}>
            {t("moderation.mask.add")}
          </Button>
        </span>
      </Field>
      {/* It keeps its height while empty, or the text would move under a selection that is being dragged. */}
      <div className="flex min-h-8 flex-wrap gap-1.5">
        {[...new Set(kept.map(wordsOf))].map((one) => (
          <Button
            key={one}
            size="small"
            className="max-w-full"
            aria-label={t("moderation.mask.remove", { part: one })}
            onClick={() => setKept(kept.filter((other) => wordsOf(other) !== one))}
          >
            <span className="truncate">{one}</span>
            <X />
          </Button>
        ))}
      </div>
      <div>
        <h3 className="mb-1.5 font-medium">{t("moderation.mask.preview")}</h3>
        <p className="wrap-anywhere whitespace-pre-line rounded-lg bg-sunken p-3" data-testid="mask-preview">
          {maskText(text, parts)}
        </p>
      </div>
      <DialogActions>
        <Button onClick={onCancel}>{t("common.cancel")}</Button>
        <Button
          variant="primary"
          data-testid="mask-release"
          disabled={absent || (parts.length === 0 && masks.length === 0)}
          onClick={() => onRelease(parts)}
        >
          {t("moderation.release")}
        </Button>
      </DialogActions>
    </Form>
  );
}
