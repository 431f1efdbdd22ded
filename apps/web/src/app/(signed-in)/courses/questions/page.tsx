"use client";

export { BankView as default } from "@/courses/bank/bank-view";
