#pragma once

// Places on a terminal, in cells from the top left.
namespace topout::console {

struct Size {
  int width = 0;
  int height = 0;

  constexpr bool fits_in(Size other) const { return width <= other.width && height <= other.height; }
  bool operator==(const Size&) const = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  // The first column and row outside it.
  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr Size size() const { return {width, height}; }

  constexpr Rect rows(int first, int count) const { return {x, y + first, width, count}; }
  constexpr Rect row(int index) const { return rows(index, 1); }
  constexpr Rect below(int skipped) const { return rows(skipped, height - skipped); }
  constexpr Rect columns(int first, int count) const { return {x + first, y, count, height}; }
  constexpr Rect after(int skipped) const { return columns(skipped, width - skipped); }
  constexpr Rect inset(int across, int down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  constexpr Rect centered(Size inner) const {
    return {x + (width - inner.width) / 2, y + (height - inner.height) / 2, inner.width, inner.height};
  }
  bool operator==(const Rect&) const = default;
};

}  // namespace topout::console
