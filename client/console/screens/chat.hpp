#pragma once

#include "console/input/line_editor.hpp"
#include "console/terminal/canvas.hpp"
#include "core/chat_log.hpp"

namespace topout::console {

// The latest lines that fit, ending at the area's foot.
void draw_chat_log(Canvas& canvas, Rect area, const core::ChatLog& log);

// Clears the rows at the area's foot that the line needs, and writes it there.
void draw_chat_line(Canvas& canvas, Rect area, const core::ChatLine& line);

// The line being typed, with the commands that it could become listed above it.
void draw_chat_editor(Canvas& canvas, Rect line, const LineEditor& editor);

}  // namespace topout::console
