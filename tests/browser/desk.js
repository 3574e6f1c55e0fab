// A built book in a folder of its own, its review server, and Chromium to look at it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { after, before } from "node:test";

import { chromium } from "playwright-core";

const PUBLISH = process.env.PUBLISH
  ? path.resolve(process.env.PUBLISH)
  : path.resolve(import.meta.dirname, "../../target/debug/publish");

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

export const TITLE = "</script><img src=x onerror=alert(1)> <b>Bold</b> & Co";

const SPEC = `
seed = 1
[book]
title = '${TITLE}'
author = '<i>A. Author</i>'
[[section]]
name = '<u>Warm-up</u>'
size = 9
tier = "easy"
count = 4
[[section]]
size = 9
tier = "medium"
count = 4
`;

function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const names = ["chromium", "chromium-browser", "chromium.exe"];
  const files = folders.flatMap((folder) => names.map((name) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? files.find((file) => fs.existsSync(file));
  assert.ok(found, "put chromium on PATH, or name it in CHROMIUM");
  return found;
}

let browser;
before(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
});
after(() => browser?.close());

/**
 * Opens the review page. The test fails on any script error, alert or request to another host.
 * @param {import("node:test").TestContext} t
 */
export async function openDesk(t, { spec = SPEC, locale = "en-GB", hash = "" } = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "publish-review-"));
  const file = (name) => path.join(folder, name);
  const publish = (...args) =>
    execFileSync(PUBLISH, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  const printed = () => JSON.parse(fs.readFileSync(file("output/book/puzzles.json"))).puzzles;
  fs.writeFileSync(file("book.toml"), spec);
  publish("build", "book.toml");

  const args = ["review", "book.toml", "--port", "0", "--no-open"];
  const server = spawn(PUBLISH, args, { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(server, "exit");
  const stop = () => (server.kill(), ended);
  const page = await browser.newPage({ locale, viewport: { width: 1400, height: 900 } });
  const faults = [];
  t.after(async () => {
    await page.close();
    await stop();
    fs.rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });
  const [url] = await Promise.race([
    once(readline.createInterface(server.stdout), "line"),
    ended.then(() => assert.fail("the server ended before it gave its address")),
  ]);

  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.type()) && dialog.dismiss());
  page.on("request", (request) => {
    const isOwn = [url, "file:", "data:"].some((start) => request.url().startsWith(start));
    if (!isOwn) faults.push(request.url());
  });
  await page.goto(url + hash);
  await page.locator("main > *").waitFor();

  /** Does something that the page saves, and waits until it has. */
  const saving = async (route, action) => {
    await Promise.all([page.waitForResponse(`**/api/${route}`), action()]);
  };
  const numbers = () =>
    page.locator(".card").evaluateAll((cards) => cards.map((it) => Number(it.dataset.number)));
  return { page, file, publish, printed, stop, saving, numbers };
}

/** The symbols of one kind in a drawn grid, as one line with "." for every other cell. */
export function drawn(grid, kinds) {
  return grid.evaluate((svg, selector) => {
    const size = Number(svg.dataset.size);
    const pitch = svg.querySelector(".ground").width.baseVal.value / size;
    const cells = Array(size * size).fill(".");
    for (const part of svg.querySelectorAll(selector)) {
      const [rows, columns] = ["y", "x"].map((axis) => part.getAttribute(axis).split(" "));
      rows.forEach((y, at) => {
        const cell = Math.floor(y / pitch) * size + Math.floor(columns[at] / pitch);
        cells[cell] = part.textContent[at] ?? "#";
      });
    }
    return cells.join("");
  }, kinds);
}
