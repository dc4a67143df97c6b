import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { RoomView } from "../../protocol";
import { useSize } from "../hooks";
import type { Model } from "../session/model";
import { Banner } from "./Banner";
import { contendersOf, type Contender } from "./contenders";
import { EffectsLayer } from "./EffectsLayer";
import { LargeBoard } from "./LargeBoard";
import { layOut, type Slot } from "./layout";
import { SmallBoard } from "./SmallBoard";
import { aimSpotlight, moveSpotlight, noSpotlight } from "./spotlight";

interface Props {
  room: RoomView;
  model: Model;
  /** The viewer cannot pick a board, so a stray click never rearranges a stream. */
  fixedSides?: boolean;
}

function useSpotlight(room: RoomView, { boards, clock }: Model, picked: number | null): readonly number[] {
  const spotlight = useRef(noSpotlight);
  const choose = room.result ? aimSpotlight : moveSpotlight;
  spotlight.current = choose(spotlight.current, boards, clock.tick, picked);
  return spotlight.current.seats;
}

function seated(contenders: readonly (Contender | undefined)[], slots: readonly Slot[]) {
  return slots.flatMap((slot, index) => (contenders[index] ? [{ slot, contender: contenders[index] }] : []));
}

/** Every board of the round, with the attacks that fly between them. */
export function Arena({ room, model, fixedSides = false }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  const [picked, setPicked] = useState<number | null>(null);
  const contenders = useMemo(() => contendersOf(room), [room]);
  const layout = useMemo(
    () => layOut({ ...size, pixelRatio: devicePixelRatio }, room.rules, contenders.length),
    [size, room.rules, contenders.length],
  );

  const spotlight = useSpotlight(room, model, picked);
  const inSpotlight = spotlight.map((seat) => contenders.find((contender) => contender.seat === seat));
  const large = seated(layout.small.length > 0 ? inSpotlight : contenders, layout.large);
  const small = seated(contenders, layout.small);

  const boards = size.width > 0 && (
    <>
      {large.map(({ slot, contender }) => {
        const board = model.boards.get(contender.seat);
        const props = { slot, contender, room, clock: model.clock };
        return board && <LargeBoard key={contender.seat} board={board} {...props} />;
      })}
      {small.map(({ slot, contender }) => {
        const { seat } = contender;
        const board = model.boards.get(seat);
        const props = { slot, contender, rules: room.rules, picked: seat === picked, lit: spotlight.includes(seat) };
        return board && <SmallBoard key={seat} board={board} onPick={fixedSides ? null : setPicked} {...props} />;
      })}
    </>
  );
  return (
    <div class="arena" ref={element}>
      {boards}
      <EffectsLayer size={size} model={model} seatings={[...small, ...large]} />
      <Banner room={room} nextPhaseAtMs={model.nextPhaseAtMs} />
    </div>
  );
}
