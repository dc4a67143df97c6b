import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { px, type Size } from "../arena/geometry";

interface Props {
  size: Size;
  /** Canvas pixels to a CSS pixel. The screen's own, unless given. */
  resolution?: number;
  /** Draws on an empty canvas, in its pixels. */
  draw: (context: CanvasRenderingContext2D) => void;
  /** The values that the picture is made from. */
  redrawOn: readonly unknown[];
  label?: string;
}

export function Canvas({ size, resolution = devicePixelRatio, draw, redrawOn, label }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = Math.round(size.width * resolution);
  const height = Math.round(size.height * resolution);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.clearRect(0, 0, width, height);
    draw(context);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `redrawOn` stands for what `draw` reads
  }, [width, height, ...redrawOn]);

  const style = { width: px(width / resolution), height: px(height / resolution) };
  const description = label ? ({ role: "img", "aria-label": label } as const) : {};
  return <canvas ref={canvas} width={width} height={height} style={style} {...description} />;
}
