import { useCallback, useEffect, useState } from "preact/hooks";
import type { History, RoundSummary } from "../protocol";
import { lobbyUrl } from "../common/urls";

const timeoutMs = 10_000;

interface Listing {
  readonly rounds: readonly RoundSummary[];
  /** Where the next page starts; null once there is no more. */
  readonly next?: string | null;
  readonly loading: boolean;
  readonly problem?: string;
}

async function fetchPage(room: string | undefined, before: string | undefined): Promise<History | string> {
  const query = new URLSearchParams({ ...(room && { room }), ...(before && { before }) });
  try {
    const response = await fetch(`${lobbyUrl}api/history?${query}`, { signal: AbortSignal.timeout(timeoutMs) });
    if (response.ok) return (await response.json()) as History;
    // The server refuses in a sentence, where a proxy would send a page.
    if (response.headers.get("Content-Type")?.startsWith("text/plain")) return await response.text();
    return `The server cannot give the history just now (HTTP ${response.status}).`;
  } catch {
    return "The server does not answer.";
  }
}

/** The rounds of a room or of all, newest first, and a function that fetches older ones. */
export function useHistory(room: string | undefined): [Listing, () => void] {
  const [listing, setListing] = useState<Listing>({ rounds: [], loading: true });
  const { rounds, next, loading } = listing;
  useEffect(() => {
    if (!loading) return;
    void fetchPage(room, next ?? undefined).then((page) => {
      if (typeof page === "string") setListing({ rounds, next, loading: false, problem: page });
      else setListing({ rounds: [...rounds, ...page.rounds], next: page.next, loading: false });
    });
  }, [room, rounds, next, loading]);
  return [listing, useCallback(() => setListing((last) => ({ ...last, loading: true })), [])];
}
