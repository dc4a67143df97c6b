// Scripts are served from assets/, so the server's root is found from there, under any proxy's subpath.
export const lobbyUrl = new URL("..", import.meta.url).href;

export const roomListUrl = `${lobbyUrl}api/rooms`;

export const coreUrl = `${lobbyUrl}assets/core.wasm`;

export const roomUrl = (room: string): string => `${lobbyUrl}r/${room}`;

export const socketUrl = (room: string): string => `${lobbyUrl.replace(/^http/, "ws")}ws/${room}`;

/** The link is quoted if a shell would read something into it, as it does the brackets of an IPv6 address. */
export const joinCommand = (link: string): string => `topout join ${/^[\w:/.-]+$/.test(link) ? link : `'${link}'`}`;
