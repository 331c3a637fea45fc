#include "core/base/in_english.h"

namespace callsheet {

int& InEnglish::depth() {
    thread_local int living = 0;
    return living;
}

} // namespace callsheet
