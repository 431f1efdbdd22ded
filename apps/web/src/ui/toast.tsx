"use client";

import { createContext, type ReactNode, use, useCallback, useEffect, useState } from "react";
import { Notice } from "./notice";
import type { Tone } from "./tone";

const VISIBLE_MS = 5000;

type ShowToast = (text: string, tone?: Tone) => void;
const ToastContext = createContext<ShowToast>(() => {});

export function ToastProvider({ children }: { children: ReactNode }): ReactNode {
  const [toast, setToast] = useState<{ text: string; tone: Tone } | null>(null);
  const show = useCallback<ShowToast>((text, tone = "positive") => setToast({ text, tone }), []);

  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(() => setToast(null), VISIBLE_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  return (
    <ToastContext value={show}>
      {children}
      <div aria-live="polite" className="pointer-events-none fixed inset-x-4 bottom-6 z-50 flex justify-center">
        {toast && (
          <Notice tone={toast.tone} className="max-w-md font-medium shadow-float" data-testid="toast">
            {toast.text}
          </Notice>
        )}
      </div>
    </ToastContext>
  );
}

/** Confirms an action in passing. Anything that the reader must act on belongs in a Notice. */
export function useToast(): ShowToast {
  return use(ToastContext);
}
