#pragma once

#include "ui/transcript/document/document.h"

#include <QUrl>

// A text document can only be clicked on its links, so actions and folds are written as links.
namespace callsheet::ui::widget_view {

QString actionLink(const document::Action& action);
std::optional<document::Action> actionOf(const QUrl& link);
QString foldLink(const QString& fold);
/// Empty for any other kind of link.
QString foldOf(const QUrl& link);

} // namespace callsheet::ui::widget_view
