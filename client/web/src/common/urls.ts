// Scripts are served from assets/, so the server's root is found from there, under any proxy's subpath.
export const lobbyUrl = new URL("..", import.meta.url).href;

export const roomListUrl = `${lobbyUrl}api/rooms`;

export const coreUrl = `${lobbyUrl}assets/core.wasm`;

export const viewerUrl = `${lobbyUrl}assets/replay.wasm`;

export const roomUrl = (room: string): string => `${lobbyUrl}r/${room}`;

export const historyUrl = (room?: string): string =>
  `${lobbyUrl}history${room ? `?room=${encodeURIComponent(room)}` : ""}`;

export const replayUrl = (id: string): string => `${lobbyUrl}replay/${id}`;

export const replayFileUrl = (id: string): string => `${lobbyUrl}api/replays/${id}`;

export const socketUrl = (room: string): string => `${lobbyUrl.replace(/^http/, "ws")}ws/${room}`;

/** The link is quoted if a shell would read something into it, as it does the brackets of an IPv6 address. */
export const joinCommand = (link: string): string => `topout join ${/^[\w:/.-]+$/.test(link) ? link : `'${link}'`}`;
