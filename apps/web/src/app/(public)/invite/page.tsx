"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { Unlink } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isRefused } from "@/api/errors";
import { useTRPC } from "@/api/trpc";
import { useErrorText } from "@/api/use-error-text";
import { PasswordField } from "@/entry/password-field";
import { startAfresh } from "@/session/start-afresh";
import { Button, ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { ErrorNotice } from "@/ui/notice";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";

export default function Invite(): ReactNode {
  const t = useTranslations("entry");
  const trpc = useTRPC();
  const errorText = useErrorText();
  const token = useSearchParams().get("token") ?? "";
  const invitation = useQuery(trpc.invitation.inspect.queryOptions({ token }, { staleTime: Infinity }));
  const accept = useMutation(trpc.invitation.accept.mutationOptions({ onSuccess: () => startAfresh("/") }));
  return (
    <>
      <PageHeader
        title={t("invite.title")}
        description={invitation.data && t("invite.welcome", { name: invitation.data.name })}
      />
      <Card>
        {isRefused(invitation.error) ? (
          <EmptyState
            icon={Unlink}
            title={errorText(invitation.error)}
            testId="dead-link"
            action={<ButtonLink href="/sign-in">{t("signIn.title")}</ButtonLink>}
          >
            {t("invite.dead")}
          </EmptyState>
        ) : (
          <QueryView query={invitation}>
            {({ staffId }) => (
              <Form onSubmit={(text) => accept.mutate({ token, password: text("password") })}>
                <Field label={t("staffId")} hint={t("invite.staffIdHint")}>
                  <Input name="username" value={staffId} readOnly autoComplete="username" />
                </Field>
                <PasswordField choosing />
                <ErrorNotice error={accept.error} />
                <Button type="submit" variant="primary" pending={accept.isPending} data-testid="accept-invitation">
                  {t("invite.submit")}
                </Button>
              </Form>
            )}
          </QueryView>
        )}
      </Card>
    </>
  );
}
