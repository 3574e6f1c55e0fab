import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

import { TITLE, drawn, openDesk } from "./desk.js";

/** Every symbol on a page of a PDF, as another program reads it. */
async function textOfPage(file, number) {
  const task = getDocument({ data: new Uint8Array(fs.readFileSync(file)), verbosity: 0 });
  const { items } = await (await (await task.promise).getPage(number)).getTextContent();
  await task.destroy();
  return items.flatMap((item) => item.str.split(/\s/)).join("");
}

test("a puzzle rejected by key is replaced in the PDF, and waits to be seen", async (t) => {
  const { page, file, printed, saving, numbers } = await openDesk(t);
  const before = printed();
  const isInPdf = async ({ givens, pages }) =>
    (await textOfPage(file("output/book/interior.pdf"), pages.puzzle)).includes(
      givens.replaceAll(".", ""),
    );
  assert.ok(await isInPdf(before[1]));

  await saving("seen", () => page.getByRole("button", { name: "Mark these as seen" }).click());
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("r");
  await page.getByRole("button", { name: "Replace 1 and rebuild" }).click();
  await page.getByText("New puzzles, by number: 2.").waitFor();

  const after = printed();
  const moved = after.filter((puzzle, at) => puzzle.id !== before[at].id);
  assert.deepEqual(moved, [after[1]]);
  assert.deepEqual([await isInPdf(before[1]), await isInPdf(after[1])], [false, true]);
  await page.keyboard.press("Enter");
  assert.deepEqual(await numbers(), [2]);
  assert.equal(await drawn(page.locator(".card .grid"), ".given"), after[1].givens);
});

test("a mark is saved at once, and a second click takes it off", async (t) => {
  const { page, saving } = await openDesk(t);
  const keep = page.locator(".card").nth(2).getByRole("button", { name: "Keep" });
  for (const pressed of ["true", "false"]) {
    await saving("marks", () => keep.click());
    await page.reload();
    assert.equal(await keep.getAttribute("aria-pressed"), pressed);
  }
});

test("a mark that cannot be saved does not pass in silence", async (t) => {
  const { page, publish, stop } = await openDesk(t);
  const reject = page.getByRole("button", { name: "Reject" }).first();
  publish("freeze", "book.toml");
  await reject.click();
  await page.getByRole("alert").getByText("--undo").waitFor();
  await reject.waitFor({ state: "detached" });

  publish("freeze", "book.toml", "--undo");
  await page.reload();
  await reject.waitFor();
  await stop();
  await reject.click();
  await page.getByRole("alert").getByText("The server does not answer").waitFor();
});

test("the sheet is filtered by section and technique, and sorted", async (t) => {
  const { page, printed, numbers } = await openDesk(t);
  const puzzles = printed();
  const choose = (label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
  assert.equal(await page.locator(".chart .dot").count(), 2 * puzzles.length);

  await choose("Sort", "score-falling");
  const scores = (await numbers()).map((number) => puzzles[number - 1].score);
  assert.deepEqual(
    scores,
    puzzles.map((it) => it.score).sort((a, b) => b - a),
  );
  await choose("Sort", "");
  await choose("Section", "1");
  assert.deepEqual(await numbers(), [5, 6, 7, 8]);

  const { technique } = puzzles[7].steps.find((step) => step.place.length === 0);
  const users = puzzles.filter((it) => it.steps.some((step) => step.technique === technique));
  await choose("Section", "");
  await choose("Technique", technique);
  assert.deepEqual(
    await numbers(),
    users.map((it) => it.number),
  );
});

test("a title full of markup is shown as text", async (t) => {
  const { page } = await openDesk(t);
  assert.equal(await page.locator("h1").textContent(), TITLE);
  assert.ok((await page.title()).startsWith(TITLE));
  await page.getByText("<i>A. Author</i>").waitFor();
  await page.getByRole("link", { name: "Book", exact: true }).click();
  await page.getByRole("button", { name: "<u>Warm-up</u>" }).waitFor();
  assert.equal(await page.locator("i, u, h1 b, h1 img").count(), 0);
});

test("the page speaks the browser's language until another is chosen", async (t) => {
  const { page } = await openDesk(t, { locale: "fr-BE" });
  await page.getByRole("button", { name: "Rejeter" }).first().waitFor();
  await page.getByLabel("Langue").selectOption("en");
  await page.getByRole("link", { name: "Solver" }).waitFor();
  await page.reload();
  await page.getByRole("link", { name: "Solver" }).waitFor();
});

test("an export shows the sheet, the steps and the page with no server", async (t) => {
  const { page, file, publish, printed, stop, numbers } = await openDesk(t);
  publish("review", "book.toml", "--export", "pour le relecteur", "--language", "fr");
  await stop();
  await page.goto(pathToFileURL(file("pour le relecteur/index.html")).href);
  assert.equal(await page.locator("h1").textContent(), TITLE);
  assert.equal((await numbers()).length, 8);
  assert.equal(await page.locator(".marks").count(), 0);
  await page.locator(".card a").nth(5).click();
  await page.getByText(`Étape 1 sur ${printed()[5].steps.length}`).waitFor();
  await page.locator(".printed img").evaluate((image) => image.decode());
});
