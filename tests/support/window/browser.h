#pragma once

#include <QDesktopServices>
#include <QObject>
#include <QUrl>

namespace callsheet::test {

/// Takes the place of the user's browser.
class Browser : public QObject {
    Q_OBJECT
public:
    Browser() { QDesktopServices::setUrlHandler("http", this, "visit"); }
    ~Browser() override { QDesktopServices::unsetUrlHandler("http"); }
    Q_INVOKABLE void visit(const QUrl& url) { visited += url; }
    QList<QUrl> visited;
};

} // namespace callsheet::test
