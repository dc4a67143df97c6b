import type { VNode } from "preact";
import type { RoomView } from "../../protocol";
import type { Bindings } from "../input/bindings";
import { allControls, controlNames, isAction, isOffered, type Control } from "../input/controls";
import { labelOfKey } from "../input/key-labels";

interface Props {
  room: RoomView;
  bindings: Bindings;
  inMatch: boolean;
}

/** The keys that do something under this room's rules. */
export function KeyHints({ room, bindings, inMatch }: Props): VNode {
  const matchCommands: Control[] = room.phase === "playing" ? ["pause", "restart"] : ["restart"];
  const commands: Control[] = inMatch ? matchCommands : ["ready", "chat", "help"];
  const shown = [...allControls.filter(isAction), ...commands].filter(
    (control) => isOffered(control, room) && bindings[control].length > 0,
  );
  return (
    <ul class="key-hints" aria-label="Keys">
      {shown.map((control) => (
        <li key={control}>
          {bindings[control].map((code) => (
            <>
              <kbd>{labelOfKey(code)}</kbd>{" "}
            </>
          ))}
          {controlNames[control]}
        </li>
      ))}
    </ul>
  );
}
