import { useEffect, useState } from "preact/hooks";
import type { RoomList } from "../protocol";
import { roomListUrl } from "../common/urls";

const refreshMs = 2000;
const timeoutMs = 10_000;
const mostRooms = 120;

interface Listing {
  /** Missing until the first answer. */
  list?: RoomList;
  unreachable: boolean;
}

async function fetchListing(query: string): Promise<Listing> {
  try {
    const response = await fetch(`${roomListUrl}?${query}`, {
      cache: "no-store",
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (!response.ok) return { unreachable: true };
    return { list: (await response.json()) as RoomList, unreachable: false };
  } catch {
    return { unreachable: true };
  }
}

export async function isListed(room: string): Promise<boolean> {
  const { list } = await fetchListing(`room=${room}`);
  return list !== undefined && list.rooms.length > 0;
}

/** The fullest of the listed rooms, kept fresh. */
export function useRoomList(): Listing {
  const [listing, setListing] = useState<Listing>();
  useEffect(() => {
    const refresh = () => void fetchListing(`fullest=${mostRooms}`).then(setListing);
    const timer = setTimeout(refresh, listing ? refreshMs : 0);
    return () => clearTimeout(timer);
  }, [listing]);
  return listing ?? { unreachable: false };
}
