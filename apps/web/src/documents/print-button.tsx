import { Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";

export function PrintButton(): ReactNode {
  const t = useTranslations("documents");
  return (
    <Button size="small" className="print:hidden" data-testid="print" onClick={() => print()}>
      <Printer />
      {t("print")}
    </Button>
  );
}
