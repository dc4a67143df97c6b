export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

export const px = (pixels: number): string => `${pixels}px`;
