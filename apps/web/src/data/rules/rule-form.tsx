import { STAGES, type Stage } from "@teachline/domain/form/form";
import { type LogRule, RULE_LIMITS, type RuleEntry } from "@teachline/domain/log-rules/log-rule";
import { type ActionCount, tallyRules, totalOf } from "@teachline/domain/log-rules/tally-rules";
import { hasWords } from "@teachline/domain/log-rules/words";
import { Plus, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { KeywordPicker } from "@/instruments/keyword-picker";
import { Button } from "@/ui/button";
import { DialogActions } from "@/ui/dialog";
import { Field, Input, Select, Textarea } from "@/ui/field";
import { Form } from "@/ui/form";
import { splitPhrases } from "./edit-entries";
import { KeywordName } from "./rule-outcome";

const EXAMPLES = 4;

type RuleFormProps = {
  rule: LogRule;
  position: number;
  isNew: boolean;
  /** The list without this rule. */
  others: RuleEntry[];
  actions: ActionCount[];
  /** A null rule is deleted. */
  onDone: (rule: LogRule | null, position: number) => void;
  onCancel: () => void;
};

export function RuleForm({ rule, isNew, others, actions, onDone, onCancel, ...start }: RuleFormProps): ReactNode {
  const t = useTranslations("logRules");
  const common = useTranslations("common");
  const [lists, setLists] = useState(rule.when.map((phrases) => phrases.join(", ")));
  const [keywords, setKeywords] = useState(rule.keywords);
  const [stage, setStage] = useState<Stage | "">(rule.stage ?? "");
  const [number, setNumber] = useState(String(start.position + 1));
  const [tried, setTried] = useState(false);
  const position = Math.min(Math.max(0, Math.trunc(Number(number)) - 1), others.length);
  const when = useMemo(() => lists.map(splitPhrases).filter((phrases) => phrases.length > 0), [lists]);
  const settled = useDeferredValue(when);
  const taken = useMemo(
    () => tallyRules(others.toSpliced(position, 0, { when: settled, keywords: [] }), actions).taken[position] ?? [],
    [others, position, settled, actions],
  );

  function problemOf(text: string, index: number): string | null {
    const phrases = splitPhrases(text);
    const wordless = phrases.find((phrase) => !hasWords(phrase));
    if (wordless) return t("form.wordless", { phrase: wordless });
    if (phrases.length > RULE_LIMITS.phrases || phrases.some(({ length }) => length > RULE_LIMITS.phraseLength)) {
      return t("form.tooLong", { phrases: RULE_LIMITS.phrases, length: RULE_LIMITS.phraseLength });
    }
    return index === 0 && when.length === 0 ? t("form.needWords") : null;
  }

  function submit(): void {
    setTried(true);
    if (lists.some(problemOf)) return;
    onDone({ when, keywords, ...(stage && keywords.length > 0 && { stage }), off: rule.off }, position);
  }

  return (
    <Form onSubmit={submit}>
      {lists.map((text, index) => (
        <Field
          // biome-ignore lint/suspicious/noArrayIndexKey: lists are only ever added at the end.
          key={index}
          label={t(index === 0 ? "form.words" : "form.andWords")}
          hint={t(index === 0 ? "form.wordsHint" : "form.andWordsHint")}
          error={tried && problemOf(text, index)}
        >
          <Textarea
            rows={2}
            value={text}
            data-autofocus={index === 0 ? "" : undefined}
            onChange={(event) => setLists(lists.with(index, event.target.value))}
            data-testid="rule-words"
          />
        </Field>
      ))}
      {lists.length < RULE_LIMITS.lists && (
        <Button
          variant="ghost"
          size="small"
          className="-mt-2 self-start"
          onClick={() => setLists([...lists, ""])}
          data-testid="rule-and"
        >
          <Plus />
          {t("form.addList")}
        </Button>
      )}
      <Field label={t("form.keywords")} hint={keywords.length === 0 && t("form.noKeywords")}>
        <KeywordPicker
          exclude={keywords}
          disabled={keywords.length >= RULE_LIMITS.keywords}
          onPick={(id) => setKeywords([...keywords, id])}
        />
      </Field>
      <div className="-mt-2 flex flex-wrap gap-2 empty:hidden">
        {keywords.map((id) => (
          <Button
            key={id}
            size="small"
            className="max-w-full"
            onClick={() => setKeywords(keywords.filter((other) => other !== id))}
          >
            <KeywordName id={id} />
            <X role="img" aria-label={t("form.remove")} />
          </Button>
        ))}
      </div>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label={t("form.stage")}>
          <Select
            value={stage}
            disabled={keywords.length === 0}
            onChange={(event) => setStage(event.target.value as Stage | "")}
            data-testid="rule-stage"
          >
            <option value="">{t("stages.none")}</option>
            {STAGES.map((one) => (
              <option key={one} value={one}>
                {t(`stages.${one}`)}
              </option>
            ))}
          </Select>
        </Field>
        <Field label={t("form.position")} hint={t("form.positionHint", { last: others.length + 1 })}>
          <Input
            type="number"
            required
            min={1}
            max={others.length + 1}
            value={number}
            onChange={(event) => setNumber(event.target.value)}
            data-testid="rule-position"
          />
        </Field>
      </div>
      <div role="status" className="rounded-lg bg-sunken px-3.5 py-2.5" data-testid="rule-preview">
        {t("form.takes", { count: totalOf(taken) })}
        <p className="wrap-anywhere line-clamp-2 text-muted">
          {taken
            .slice(0, EXAMPLES)
            .map(({ action }) => action)
            .join(" · ")}
        </p>
      </div>
      <DialogActions>
        {!isNew && (
          <Button variant="danger" className="mr-auto" onClick={() => onDone(null, position)} data-testid="rule-delete">
            {t("form.delete")}
          </Button>
        )}
        <Button onClick={onCancel}>{common("cancel")}</Button>
        <Button type="submit" variant="primary" data-testid="rule-done">
          {t("form.done")}
        </Button>
      </DialogActions>
    </Form>
  );
}
