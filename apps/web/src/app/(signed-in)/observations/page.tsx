"use client";

export { ObservationsView as default } from "@/observations/observations-view";
