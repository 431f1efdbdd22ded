"use client";

export { InstrumentList as default } from "@/instruments/instrument-list";
