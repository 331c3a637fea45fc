#pragma once

#include <QHash>
#include <QStringList>
#include <memory>
#include <vector>

namespace callsheet::ui {

/// The actors and assets that a text may name, each of which is then shown as a link. Any thread may read them.
struct KnownNames {
    QHash<QString, QString> labelsByPath;
    QHash<QString, QString> pathsByLabel;

    void add(const QString& path, const QString& label);
};
using KnownNamesPtr = std::shared_ptr<const KnownNames>;

struct TextPiece {
    QString text;
    /// Empty unless the piece is a name.
    QString path;
};

/// Cuts a text around the names in it. A name counts only as whole words in its own letter case, and takes an `@`
/// before it along.
std::vector<TextPiece> splitAtNames(const QString& text, const KnownNames& names);

} // namespace callsheet::ui
