// A server with many waiting rooms: listing them, and stopping.
import { openPage } from "../e2e/support/browser.js";
import { beginLoad } from "./network.js";
import { startBrowser } from "./page.js";
import { startTopout } from "./processes.js";
import { commandMs, costOf, fetchMs, medianMs } from "./timing.js";

const LISTINGS = 50;

export const listRooms = (rooms) => async (scope, options) => {
  const page = await openPage(scope, await startBrowser(scope), "about:blank");
  const server = await startTopout(scope);
  await beginLoad(scope, "thin", server, { rooms, players: 1, spectators: 0, rate: 0, seconds: 60 }, options);
  const listing = await costOf(server, () => fetchMs(LISTINGS, `${server.url}/api/rooms?fullest=120`));
  return {
    listCpuMs: listing.cpuMs / LISTINGS,
    commandMs: await commandMs(5, "rooms", server.url),
    pageMs: await medianMs(3, async () => {
      await page.goto(server.url);
      await page.locator(".room-card").first().waitFor();
    }),
    stopMs: await medianMs(1, server.stop),
  };
};
