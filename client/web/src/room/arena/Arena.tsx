import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { RoomView } from "../../protocol";
import { useSize } from "../hooks";
import type { Model } from "../session/model";
import { Banner } from "./Banner";
import { contendersOf, type Contender } from "./contenders";
import { EffectsLayer } from "./EffectsLayer";
import { LargeBoard } from "./LargeBoard";
import { layOut, layOutForPlayer, type Slot } from "./layout";
import { SmallBoard } from "./SmallBoard";
import { aimSpotlight, moveSpotlight, noSpotlight } from "./spotlight";

interface Props {
  room: RoomView;
  model: Model;
  /** The viewer cannot pick a board, so a stray click never rearranges a stream. */
  fixedSides?: boolean;
  /** The viewer's own board, which comes first and is always large. */
  ownSeat?: number;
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
export function Arena({ room, model, fixedSides = false, ownSeat }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  const [picked, setPicked] = useState<number | null>(null);
  const contenders = useMemo(() => contendersOf(room), [room]);
  const own = contenders.find(({ seat }) => seat === ownSeat);
  const others = contenders.filter((contender) => contender !== own);
  const arrange = own ? layOutForPlayer : layOut;
  const layout = useMemo(
    () => arrange({ ...size, pixelRatio: devicePixelRatio }, room.rules, others.length),
    [arrange, size, room.rules, others.length],
  );

  const spotlight = useSpotlight(room, model, picked);
  const inSpotlight = spotlight.map((seat) => contenders.find((contender) => contender.seat === seat));
  const large = seated(own ? [own, ...others] : layout.small.length > 0 ? inSpotlight : others, layout.large);
  const small = seated(others, layout.small);
  const isLit = (seat: number) => (own ? seat === model.boards.get(own.seat)?.target : spotlight.includes(seat));

  const boards = size.width > 0 && (
    <>
      {large.map(({ slot, contender }) => {
        const board = model.boards.get(contender.seat);
        const props = { slot, contender, room, clock: model.clock, isOwn: contender === own };
        return board && <LargeBoard key={contender.seat} board={board} {...props} />;
      })}
      {small.map(({ slot, contender }) => {
        const { seat } = contender;
        const board = model.boards.get(seat);
        const props = { slot, contender, rules: room.rules, picked: seat === picked, lit: isLit(seat) };
        return (
          board && <SmallBoard key={seat} board={board} onPick={fixedSides || own ? null : setPicked} {...props} />
        );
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
