#include "tests/support/window/window_rig.h"

#include "ui/panels/log_model.h"

namespace callsheet::test {

QString hostileText(const QString& address) {
    return QString("<img src=%1 onerror=\"document.title='ran'\"> <script>document.title='ran'</script>\n\n"
                   "![x](%1) TArray<FVector>")
        .arg(address);
}

void WindowRig::openWindow() {
    if (!workspace)
        open(ConnectionMode::KeepConnected);
    m_finished = false;
    m_window = std::make_unique<ui::MainWindow>(*workspace, ui::MainWindow::Options());
    QObject::connect(m_window.get(), &ui::MainWindow::finished, [this] { m_finished = true; });
    m_window->show();
    waitUntil([&] { return m_window->isActiveWindow() && m_window->findChild<ui::CallsPanel*>() != nullptr; });
    for (QAbstractItemModel* model : m_window->findChildren<QAbstractItemModel*>())
        if (model->inherits("callsheet::ui::CallsModel") || model->inherits("callsheet::ui::LogModel"))
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
}

void WindowRig::closeWindow() {
    m_window->shutDown();
    waitUntil([&] {
        if (editor.blocked())
            clock.advance(Duration(100));
        return m_finished;
    });
    m_window.reset();
    workspace.reset();
}

void WindowRig::TearDown() {
    if (m_window)
        closeWindow();
    Rig::TearDown();
}

void WindowRig::converse(const QString& message, Caller caller) {
    if (!m_window)
        openWindow();
    send(message, caller);
    awaitIdle(caller);
}

void WindowRig::awaitIdle(Caller caller) const {
    waitUntil([&] { return !workspace->chat().running(); }, caller);
}

} // namespace callsheet::test
