import clsx from "clsx";
import { FileSpreadsheet, Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";

type FileDropProps = {
  fileName?: string;
  maxMb: number;
  hint?: string;
  disabled: boolean;
  onChoose: (file: File) => void;
};

export function FileDrop({ fileName, maxMb, hint, disabled, onChoose }: FileDropProps): ReactNode {
  const t = useTranslations("data.import");
  const [over, setOver] = useState(false);
  const Icon = fileName ? FileSpreadsheet : Upload;
  return (
    <label
      className={clsx(
        "relative flex cursor-pointer items-center gap-3 rounded-xl border border-dashed px-4 outline-accent transition-colors has-focus-visible:outline-2",
        fileName ? "py-3" : "flex-col py-8 text-center",
        over ? "border-accent bg-accent-soft" : "border-line-strong hover:bg-sunken",
      )}
      data-testid="import-drop"
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        const [file] = event.dataTransfer.files;
        if (file && !disabled) onChoose(file);
      }}
    >
      <input
        type="file"
        className="sr-only"
        data-testid="import-file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChoose(file);
          // Otherwise choosing the same file again, once it has been corrected, would not be noticed.
          target.value = "";
        }}
      />
      <Icon className="size-6 shrink-0 text-accent" />
      <span className="min-w-0">
        <span className="wrap-anywhere block font-medium">{fileName ?? t("drop")}</span>
        <span className="block text-muted text-xs">
          {fileName ? t("dropAnother") : (hint ?? t("dropHint", { maxMb }))}
        </span>
      </span>
    </label>
  );
}
