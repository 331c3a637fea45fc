#pragma once

#include "core/store/settings.h"

namespace callsheet::setting {

/// `en`, `es`, or empty for the system's. It is the window's, and `serve` follows it.
inline const Setting<QString> language{"window/language", {}};

} // namespace callsheet::setting
