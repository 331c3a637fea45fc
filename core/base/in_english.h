#pragma once

#include <QtGlobal>

namespace callsheet {

/// While one lives, its thread's texts are not translated. It lets the words for people also serve the model, which
/// knows the editor's names only in English. It must not live across a `co_await`.
class InEnglish {
public:
    InEnglish() { ++depth(); }
    ~InEnglish() { --depth(); }
    Q_DISABLE_COPY_MOVE(InEnglish)

    static bool isWanted() { return depth() > 0; }

private:
    static int& depth();
};

} // namespace callsheet
