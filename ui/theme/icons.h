#pragma once

#include <QByteArray>
#include <cstdint>

namespace callsheet::ui {

enum class Icon : std::uint8_t {
    Sidebar,
    SidePanel,
    Gear,
    Model,
    Key,
    Check,
    Down,
    Up,
    Right,
    Search,
    Compose,
    Run,
    Attach,
    Camera,
    Shield,
    ShieldOff,
    Send,
    Stop,
    Selection,
    Close,
    Modified,
    Added,
    Warning,
    Target,
    Recipe,
    Revert,
    Raw,
    Copy,
    Trash,
    Waiting,
    Failed,
    Denied,
    Unknown,
    Circle,
    Running,
    Save,
    ZoomIn,
    ZoomOut,
    Arrow,
    Latest,
    File,
    Dash,
    Steps,
    Tools,
    Clock,
    Place,
    Keyboard,
    Open,
    Other
};

/// The icon's SVG, which is drawn in `currentColor`.
QByteArray svgOf(Icon icon);

} // namespace callsheet::ui
