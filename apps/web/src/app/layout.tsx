import type { Metadata } from "next";
import { cookies, headers } from "next/headers";
import type { ReactNode } from "react";
import { ApiProvider } from "@/api/api-provider";
import { chooseLocale } from "@/i18n/choose-locale";
import { DemoBanner } from "@/shell/demo-banner";
import { PreferredDocument } from "@/shell/preferences";
import { THEMES } from "@/shell/theme";
import { ToastProvider } from "@/ui/toast";
import "./globals.css";

export const metadata: Metadata = { icons: "/favicon.svg", robots: { index: false } };

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const jar = await cookies();
  const locale = chooseLocale(jar.get("locale")?.value, (await headers()).get("accept-language"));
  const theme = THEMES.find((choice) => choice === jar.get("theme")?.value) ?? "system";
  return (
    <PreferredDocument initial={{ locale, theme }}>
      <ApiProvider>
        <ToastProvider>
          <DemoBanner />
          {children}
        </ToastProvider>
      </ApiProvider>
    </PreferredDocument>
  );
}
