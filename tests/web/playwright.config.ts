import { defineConfig, type PlaywrightWorkerOptions } from "@playwright/test";
import { existsSync } from "node:fs";
import path from "node:path";
import { buildPath } from "./fixtures";

const onPath = (...names: string[]) =>
  names
    .flatMap((name) => process.env.PATH?.split(path.delimiter).map((folder) => path.join(folder, name)) ?? [])
    .find(existsSync);

const browsers: Record<string, Partial<PlaywrightWorkerOptions>> = {
  chromium: {
    launchOptions: {
      executablePath: process.env.FORAY_CHROMIUM ?? onPath("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
  firefox: {
    browserName: "firefox",
    channel: "moz-firefox", // A stock Firefox, driven by WebDriver BiDi, in place of Playwright's patched one.
    launchOptions: {
      executablePath: process.env.FORAY_FIREFOX ?? onPath("firefox-esr", "firefox"),
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
    },
  },
};
const browser = process.env.FORAY_BROWSER ?? "chromium";
if (!(browser in browsers)) throw new Error(`FORAY_BROWSER is chromium or firefox, not ${browser}`);

export default defineConfig({
  outputDir: buildPath("tests/page-results"),
  testMatch: process.env.FORAY_BENCH ? "*.bench.ts" : "*.spec.ts",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
    contextOptions: { reducedMotion: "reduce" },
    ...browsers[browser],
  },
});
