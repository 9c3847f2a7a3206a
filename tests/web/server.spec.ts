import { expect } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { connect, type Socket } from "node:net";
import { text } from "node:stream/consumers";
import { buildPath, foray, serve, studentPlugin, test } from "./fixtures";

/** Sends the headers as they are given, which a browser would not. */
async function send(server: string, path: string, headers: OutgoingHttpHeaders = {}, body?: string) {
  const sent = request(server, { path, headers, method: body === undefined ? "GET" : "POST" }).end(body);
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  return { status: response.statusCode, body: await text(response), headers: response.headers };
}

/** A connection that has sent these bytes, and stays open. */
async function begin(server: string, bytes: string): Promise<Socket> {
  const socket = connect(Number(new URL(server).port), "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  socket.write(bytes);
  return socket;
}

const closed = (socket: Socket) => new Promise((resolve) => socket.resume().once("close", resolve));
const postHead = (server: string, topic: string, length: number) =>
  `POST /api/${topic} HTTP/1.1\r\nHost: ${new URL(server).host}\r\nContent-Length: ${length}\r\n\r\n`;
const peakMebibytes = (pid: number) =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
const workersOf = (pid: number) =>
  readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
  );

async function withOwnServer(use: (url: string, pid: number) => Promise<void>) {
  const { url, pid, stop } = await serve("--plugin", studentPlugin);
  await use(url, pid).finally(stop);
}

test("only its own host and page are answered", async ({ server }) => {
  const { port, origin } = new URL(server);
  expect((await send(server, "/", { Host: `localhost:${port}` })).status).toBe(200);
  expect((await send(server, "/api/plugins", { Origin: origin }, "{}")).status).toBe(200);
  for (const Host of [`example.test:${port}`, `127.0.0.1.example.test:${port}`, "localhost"]) {
    expect((await send(server, "/", { Host })).status).toBe(403);
  }
  for (const Origin of ["http://example.test", "null", "http://127.0.0.1"]) {
    const { status, headers } = await send(server, "/api/plugins", { Origin }, "");
    expect([status, headers.connection]).toEqual([403, "close"]);
  }
});

test("it listens on the loopback address alone, and shares its port with no other", ({ server }) => {
  const { port } = new URL(server);
  const hexadecimal = Number(port).toString(16).toUpperCase().padStart(4, "0");
  expect(readFileSync("/proc/net/tcp", "utf8")).toContain(`0100007F:${hexadecimal} 00000000:0000 0A`);
  const second = spawnSync(foray, ["serve", "--port", port], { encoding: "utf8", timeout: 20_000 });
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining("--port 0 picks a free port")]);
});

test("a request reaches no file, and its size is bounded", async ({ server }) => {
  for (const path of ["/../foray-serve", "/%2e%2e/plugins/lg.so", "/assets/"]) {
    expect((await send(server, path)).status).toBe(404);
  }
  expect((await send(server, "/api/open", { "Content-Length": 2 ** 24 + 1 }, "")).status).toBe(413);
  expect((await send(server, "/api/open", { "Transfer-Encoding": "chunked" }, "")).status).toBe(411);
  expect((await send(server, "/api/open", { "Content-Encoding": "gzip" }, "")).status).toBe(411);
});

test("a request's line and headers are bounded, each and together", () =>
  withOwnServer(async (url, pid) => {
    const start = `GET / HTTP/1.1\r\nHost: ${new URL(url).host}\r\n`;
    const long = "a".repeat(2 ** 26);
    for (const [head, status] of [
      [`${start}Cookie: ${"a".repeat(30_000)}\r\n\r\n`, 200],
      [`${start}Cookie: ${long}`, 431],
      [`GET /${long}`, 431],
      [start + "A: b\r\n".repeat(2 ** 20), 431],
      ["nonsense\r\n\r\n", 400],
    ] as const) {
      const socket = await begin(url, head);
      expect(String(await once(socket, "data"))).toMatch(`HTTP/1.1 ${status} `);
      socket.destroy();
    }
    expect(peakMebibytes(pid)).toBeLessThan(48);
  }));

test("hundreds of slow and idle connections keep nobody out, and are closed", () =>
  withOwnServer(async (url) => {
    const beginnings = ["", "GET / HTTP/1.1\r\nA: ", postHead(url, "open", 1000)];
    const slow: Socket[] = [];
    for (let count = 0; count < 700; ++count) slow.push((await begin(url, beginnings[count % 3])).resume());
    const dripping = await begin(url, beginnings[1]);
    const drip = setInterval(() => dripping.write("a"), 200);
    const ends = closed(dripping).finally(() => clearInterval(drip));
    expect((await send(url, "/api/plugins", {}, "")).status).toBe(200);
    expect(slow[698].destroyed).toBe(false);
    await expect.poll(() => slow[2].destroyed).toBe(true);
    await ends;
    for (const socket of slow) socket.destroy();
  }));

test("unfinished bodies share a bounded memory", () =>
  withOwnServer(async (url, pid) => {
    const most = Buffer.alloc(2 ** 24 - 1);
    const sockets: Socket[] = [];
    while (sockets.length < 40) {
      const socket = await begin(url, postHead(url, "open", most.length + 1));
      await new Promise((resolve) => socket.write(most, resolve));
      sockets.push(socket);
    }
    expect((await send(url, "/api/plugins", {}, "{}")).status).toBe(200);
    expect(peakMebibytes(pid)).toBeLessThan(400);
    for (const socket of sockets) socket.destroy();
  }));

test("the request of a client that has gone is killed, or never started", () =>
  withOwnServer(async (url, pid) => {
    const flags = Object.entries({ piece: "king", from: "a1", to: "h8" });
    const body = JSON.stringify({ world: "board", flags, algorithm: "hangs" });
    const hang = () => begin(url, postHead(url, "search", body.length) + body);
    const witness = await hang();
    await expect.poll(() => workersOf(pid)).toHaveLength(1);
    const kept = workersOf(pid);
    const leaving = await Promise.all(Array.from({ length: 12 }, hang));
    await expect.poll(() => workersOf(pid)).toHaveLength(4);
    for (const socket of leaving) socket.destroy();
    // Had they run out of time, the witness would have done so first.
    await expect.poll(() => workersOf(pid)).toEqual(kept);
    witness.destroy();
  }));

test("a plugin that hangs is stopped, and the server answers meanwhile", async ({ server }) => {
  const flags = Object.entries({ piece: "king", from: "a1", to: "h8" });
  const search = (algorithm: string) =>
    send(server, "/api/search", {}, JSON.stringify({ world: "board", flags, algorithm }));
  const hanging = search("hangs");
  expect((await Promise.race([hanging, search("a-star")])).body).toContain('"cost":7');
  expect((await hanging).body).toContain("had not answered after 10 seconds");
});

test("a plugin that is built while the server runs is used at once", async () => {
  const folder = test.info().outputPath("plugins");
  mkdirSync(folder);
  const { url, stop } = await serve("--plugin", folder);
  try {
    expect((await send(url, "/api/plugins", {}, "")).body).not.toContain("homework");
    cpSync(studentPlugin, `${folder}/student.so`);
    expect((await send(url, "/api/plugins", {}, "")).body).toContain("homework");
  } finally {
    await stop();
  }
});

test("without the page, foray serve says how to get it", () => {
  const copy = test.info().outputPath("tree");
  const filter = (path: string) => !path.endsWith("/page");
  for (const part of ["bin/foray", "lib"]) {
    cpSync(buildPath(part), `${copy}/${part}`, { recursive: true, verbatimSymlinks: true, filter });
  }
  const { status, stderr } = spawnSync(`${copy}/bin/foray`, ["serve", "--port", "0"], {
    encoding: "utf8",
    timeout: 20_000,
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining("./dev run serve")]);
});
