import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const sourcePath = (relative: string) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));
export const buildPath = (relative: string) =>
  path.join(process.env.FORAY_BUILD_DIR ?? sourcePath("build"), relative);

export const foray = buildPath("bin/foray");
export const studentPlugin = buildPath("test-plugins/student.so");

/** Starts `foray serve` on a free port, unless the flags name one. */
export async function serve(...flags: string[]) {
  const port = flags.includes("--port") ? [] : ["--port", "0"];
  const server = spawn(foray, ["serve", ...port, ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = (await once(createInterface(server.stdout), "line")) as [string];
  const stop = async () => {
    server.kill();
    await once(server, "exit");
  };
  return { url: /http:\S+/.exec(line)?.[0] ?? "", pid: server.pid ?? 0, stop };
}

/** One server for all tests. Any test fails if the page throws, or asks another server for anything. */
export const test = base.extend<object, { server: string }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, stop } = await serve("--plugin", studentPlugin);
      await use(url);
      await stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server),
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => new URL(request.url()).hostname === "127.0.0.1" || faults.push(request.url()),
    );
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });
export const field = (within: Page | Locator, name: string) => within.getByLabel(name, { exact: true });

/** Playwright hears of no download from a stock Firefox, so there the file is taken as the page offers it. */
async function offeredFile(page: Page, label: string) {
  const offer = await page.evaluateHandle(() => {
    const caught: { name?: string; blob?: Blob } = {};
    URL.createObjectURL = (blob) => ((caught.blob = blob as Blob), "");
    HTMLAnchorElement.prototype.click = function (this: HTMLAnchorElement) {
      caught.name = this.download;
    };
    return caught;
  });
  await button(page, label).click();
  return offer.evaluate(async ({ name = "", blob }) => ({ name, text: (await blob?.text()) ?? "" }));
}

export async function savedFile(page: Page, label: string): Promise<{ name: string; text: string }> {
  if (process.env.FORAY_BROWSER === "firefox") return offeredFile(page, label);
  const downloading = page.waitForEvent("download");
  await button(page, label).click();
  const download = await downloading;
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

export const savedText = async (page: Page, label: string) => (await savedFile(page, label)).text;

/** What the command line reports for a problem file with this content. */
export function solve(input: string, ...flags: string[]) {
  const output = execFileSync(foray, ["solve", "-", "--format", "json", ...flags], {
    input,
    encoding: "utf8",
  });
  return JSON.parse(output) as { expanded: number; generated: number; cost: number };
}
