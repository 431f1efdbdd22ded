"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DeadEnd } from "@/shell/dead-end";
import { PublicFrame } from "@/shell/public-frame";
import { Button } from "@/ui/button";

export default function Crashed({ retry }: { retry: () => void }): ReactNode {
  const t = useTranslations("common");
  const action = (
    <Button variant="primary" onClick={retry}>
      {t("retry")}
    </Button>
  );
  return (
    <PublicFrame>
      <DeadEnd kind="crashed" action={action} />
    </PublicFrame>
  );
}
