import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "./button";
import { DialogActions } from "./dialog";
import { ErrorNotice } from "./notice";

type FormFooterProps = {
  mutation: { error: unknown; isPending: boolean };
  label?: string;
  danger?: boolean;
  disabled?: boolean;
  testId?: string;
  onCancel: () => void;
};

/** The end of a form in a dialog: why it was refused, and its two buttons. */
export function FormFooter({
  mutation,
  label,
  danger,
  disabled,
  testId = "submit",
  onCancel,
}: FormFooterProps): ReactNode {
  const t = useTranslations("common");
  return (
    <div>
      <ErrorNotice error={mutation.error} />
      <DialogActions>
        <Button onClick={onCancel}>{t("cancel")}</Button>
        <Button
          type="submit"
          variant={danger ? "danger" : "primary"}
          disabled={disabled}
          pending={mutation.isPending}
          data-testid={testId}
        >
          {label ?? t("save")}
        </Button>
      </DialogActions>
    </div>
  );
}
