import { readKey } from "@teachline/domain/student-protocol";
import { type ReactNode, useState } from "react";
import { Heading } from "./frame";
import { routeTo } from "./route";
import { useWords } from "./words";

/** `unreadable`: the link held something that is no key. */
export function KeyEntry({ unreadable }: { unreadable: boolean }): ReactNode {
  const words = useWords();
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(unreadable);
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        const key = readKey(typed)?.key;
        setWrong(!key);
        if (key) location.hash = routeTo(key);
      }}
    >
      <Heading>{words.enterTitle}</Heading>
      <p className="muted">{words.enterHint}</p>
      <input
        className="form-input key"
        data-testid="key"
        aria-label={words.code}
        aria-invalid={wrong}
        aria-describedby={wrong ? "key-problem" : undefined}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {wrong && (
        <p id="key-problem" role="alert" className="form-problem" data-testid="error">
          {words.badCode}
        </p>
      )}
      <button type="submit" className="button primary" data-testid="open">
        {words.open}
      </button>
    </form>
  );
}
