import type { TestContext } from "node:test";

interface FakeNetwork {
  readonly sockets: readonly { readyState: number; sent: string[]; onclose?: () => void }[];
  /** Gives the newest socket a message from the server. */
  readonly tell: (message: object) => void;
  readonly pass: (ms: number) => void;
}

/** Stands in for the clock and for `WebSocket`, so that nothing happens by itself. */
export function fakeNetwork(t: TestContext): FakeNetwork {
  const sockets: FakeSocket[] = [];
  class FakeSocket {
    static readonly OPEN = 1;
    readyState = FakeSocket.OPEN;
    sent: string[] = [];
    onmessage?: (event: { data: string }) => void;
    onclose?: () => void;
    constructor() {
      sockets.push(this);
    }
    send(text: string) {
      this.sent.push(text);
    }
    close() {
      this.readyState = 3;
    }
  }
  Object.assign(globalThis, { WebSocket: FakeSocket });
  t.mock.timers.enable();
  return {
    sockets,
    tell: (message: object) => sockets.at(-1)?.onmessage?.({ data: JSON.stringify(message) }),
    pass: (ms: number) => {
      for (let passed = 0; passed < ms; passed += 100) t.mock.timers.tick(100);
    },
  };
}
