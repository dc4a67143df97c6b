import { useEffect, useState } from "preact/hooks";
import type { RoomList, RoomSummary } from "../protocol";
import { roomListUrl } from "../common/urls";

const refreshMs = 2000;
const timeoutMs = 10_000;

interface Listing {
  /** Missing until the first answer. */
  rooms?: RoomSummary[];
  unreachable: boolean;
}

async function fetchListing(): Promise<Listing> {
  try {
    const response = await fetch(roomListUrl, { cache: "no-store", signal: AbortSignal.timeout(timeoutMs) });
    if (!response.ok) return { unreachable: true };
    const { rooms } = (await response.json()) as RoomList;
    return { rooms, unreachable: false };
  } catch {
    return { unreachable: true };
  }
}

/** The listed rooms, kept fresh. */
export function useRoomList(): Listing {
  const [listing, setListing] = useState<Listing>();
  useEffect(() => {
    const timer = setTimeout(() => void fetchListing().then(setListing), listing ? refreshMs : 0);
    return () => clearTimeout(timer);
  }, [listing]);
  return listing ?? { unreachable: false };
}
