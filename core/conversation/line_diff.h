#pragma once

#include <QStringList>
#include <vector>

namespace callsheet {

struct DiffLine {
    /// A gap stands for lines that are the same, and are too far from a difference to be shown.
    enum class Kind : std::uint8_t { Same, Removed, Added, Gap };

    /// `+`, `-` or a space.
    [[nodiscard]] QChar sign() const;

    Kind kind = Kind::Same;
    QString text;
    /// As `#rrggbb`, if the line ends in a colour.
    QString colour;
};
using Diff = std::vector<DiffLine>;

/// The lines that differ, each with a few lines around it, and always the first line, which names a `def`.
/// Empty if the texts have the same lines.
Diff diffOf(const QString& before, const QString& after);
/// Each line after its sign and a space.
QStringList signedLines(const Diff& diff);

} // namespace callsheet
