#pragma once

#include <QStringList>

namespace callsheet {

/// Why Callsheet could not take a call back. Such a call asks in every mode but "never ask".
struct Irreversible {
    enum class Kind : std::uint8_t {
        Edit,
        Save,
        /// The call puts code into a graph. No earlier answer covers that.
        Code,
        /// Nothing is on record about the tool.
        UnknownTool,
    };

    Kind kind = Kind::Edit;
    /// The assets or levels that it changes. Empty if that cannot be told.
    QStringList packages;

    /// For the user, with the assets' names.
    [[nodiscard]] QString sentence() const;
};

/// Such as `BP_Door, M_Wood`, cut short if there are many.
QString namesOfPackages(const QStringList& packages);

} // namespace callsheet
