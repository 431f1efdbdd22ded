import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Button } from "@/ui/button";

/** `codes` name keys as `KeyboardEvent.code` does, and `cap` is how the first is written. */
export type Command = { id: string; label: string; cap: string; codes: string[]; run: () => void };

/** A button for each command, which its keys press too. */
export function KeyButtons({ commands, listening }: { commands: Command[]; listening: boolean }): ReactNode {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!listening || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // Under a Chinese input method only the physical key is known.
    const pressed = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    const command = commands.find(({ codes }) => codes.includes(pressed));
    if (!command) return;
    event.preventDefault();
    command.run();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  return commands.map(({ id, label, cap, run }) => (
    <Button key={id} size="small" variant="ghost" onClick={run} data-testid={`command-${id}`}>
      <kbd className="rounded border bg-sunken px-1.5 font-sans text-xs max-sm:hidden">{cap}</kbd>
      {label}
    </Button>
  ));
}
