#include "ui/theme/icons.h"

#include "core/base/resource.h"

#include <array>

namespace callsheet::ui {

QByteArray svgOf(Icon icon) {
    // The files of Bootstrap Icons, in the order of `Icon`. ui/CMakeLists.txt reads this list to embed them.
    static constexpr std::array files{"layout-sidebar.svg",
                                      "layout-sidebar-reverse.svg",
                                      "gear.svg",
                                      "stars.svg",
                                      "key.svg",
                                      "check2.svg",
                                      "chevron-down.svg",
                                      "chevron-up.svg",
                                      "chevron-right.svg",
                                      "search.svg",
                                      "pencil-square.svg",
                                      "play-circle.svg",
                                      "paperclip.svg",
                                      "camera.svg",
                                      "shield-check.svg",
                                      "shield-exclamation.svg",
                                      "arrow-up.svg",
                                      "stop-fill.svg",
                                      "cursor.svg",
                                      "x.svg",
                                      "pencil.svg",
                                      "plus-circle.svg",
                                      "exclamation-triangle.svg",
                                      "bullseye.svg",
                                      "bookmark-plus.svg",
                                      "arrow-counterclockwise.svg",
                                      "braces.svg",
                                      "clipboard.svg",
                                      "trash.svg",
                                      "hourglass-split.svg",
                                      "x-circle.svg",
                                      "slash-circle.svg",
                                      "question-circle.svg",
                                      "circle.svg",
                                      "arrow-repeat.svg",
                                      "save.svg",
                                      "zoom-in.svg",
                                      "zoom-out.svg",
                                      "arrow-up-right.svg",
                                      "arrow-down.svg",
                                      "file-earmark-text.svg",
                                      "dash.svg",
                                      "list-check.svg",
                                      "wrench.svg",
                                      "clock.svg",
                                      "geo-alt.svg",
                                      "keyboard.svg",
                                      "box-arrow-up-right.svg",
                                      "three-dots.svg"};
    static_assert(files.size() == static_cast<size_t>(Icon::Other) + 1);
    return resourceText(QString("icons/") + files.at(static_cast<size_t>(icon))).toUtf8();
}

} // namespace callsheet::ui
