// The product's main job, however it is hosted.
import assert from "node:assert/strict";
import { boardOf, headlineOf } from "./browser.js";

/** The consoles of ada and bob play a round, which ada wins, and `page` shows it. */
export async function playDuel(page, ada, bob) {
  await Promise.all([ada.waitFor("Players"), bob.waitFor("Players")]);
  await Promise.all([ada.press("Enter"), bob.press("Enter")]);
  await Promise.all([boardOf(page, "ada").waitFor(), boardOf(page, "bob").waitFor(), bob.waitFor(/0:0[1-9]/)]);

  await bob.press(...Array(40).fill("Space"));
  assert.match(await headlineOf(page), /ada wins the match/);
  for (const terminal of [ada, bob]) await terminal.waitFor("ada wins the match");
}
