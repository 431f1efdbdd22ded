import { MAX_TEXT_LENGTH, type NumberItem, type TextItem } from "@teachline/domain/form/form";
import { type ReactNode, useState } from "react";
import { readNumber } from "./answers";
import type { ControlProps, FieldAria } from "./control";
import { WORDS } from "./words";

const COUNT_DOWN_FROM = 200;

/** Not `type="number"`, which changes under a scroll wheel and reports a typing mistake as an empty field. */
export function NumberControl(props: ControlProps<NumberItem> & { aria: FieldAria }): ReactNode {
  const { item, id, answer, onChange, aria } = props;
  // "1." and "1.50" must stay as they were typed, for as long as they still spell the answer.
  const [typed, setTyped] = useState("");
  const keypad = item.whole ? "numeric" : "decimal";
  return (
    <input
      id={id}
      className="form-input form-number"
      // A phone's keypad has no minus sign.
      inputMode={item.min !== undefined && item.min >= 0 ? keypad : "text"}
      autoComplete="off"
      maxLength={20}
      value={readNumber(typed) === answer ? typed : String(answer ?? "")}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(readNumber(target.value));
      }}
      {...aria}
    />
  );
}

export function TextControl(props: ControlProps<TextItem> & { aria: FieldAria }): ReactNode {
  const { id, answer, onChange, locale, aria } = props;
  const text = String(answer ?? "");
  const left = MAX_TEXT_LENGTH - text.length;
  return (
    <>
      <textarea
        id={id}
        className="form-input"
        rows={4}
        autoComplete="off"
        maxLength={MAX_TEXT_LENGTH}
        value={text}
        onChange={({ target }) => onChange(target.value || undefined)}
        {...aria}
      />
      {left <= COUNT_DOWN_FROM && <p className="form-hint">{WORDS[locale].charactersLeft(left)}</p>}
    </>
  );
}
