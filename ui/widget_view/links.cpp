#include "ui/widget_view/links.h"

namespace callsheet::ui::widget_view {

QString actionLink(const document::Action& action) {
    // The argument is in hex, which no parsing of an address changes.
    return QString("action:%1/").arg(static_cast<int>(action.kind)) + action.argument.toUtf8().toHex();
}

std::optional<document::Action> actionOf(const QUrl& link) {
    if (link.scheme() != "action")
        return std::nullopt;
    const QStringList parts = link.path().split('/');
    return document::Action{static_cast<TranscriptAction>(parts.first().toInt()),
                            QString::fromUtf8(QByteArray::fromHex(parts.last().toLatin1()))};
}

QString foldLink(const QString& fold) {
    return "fold:" + fold;
}

QString foldOf(const QUrl& link) {
    return link.scheme() == "fold" ? link.path() : QString();
}

} // namespace callsheet::ui::widget_view
