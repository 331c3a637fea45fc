#include "tests/support/window/driver.h"

#include "ui/widgets/controls/two_line_delegate.h"

#include <QComboBox>
#include <QFileDialog>

namespace callsheet::test {
namespace {

void collectRows(const QAbstractItemModel& model, const QModelIndex& parent, QModelIndexList& rows) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        rows += model.index(row, 0, parent);
        collectRows(model, rows.last().siblingAtColumn(0), rows);
    }
}

QString rowText(const QModelIndex& row) {
    QStringList cells;
    for (int column = 0; row.siblingAtColumn(column).isValid(); ++column)
        cells += row.siblingAtColumn(column).data().toString();
    for (const int role : {ui::TwoLineDelegate::secondLineRole, ui::TwoLineDelegate::noteRole})
        if (row.data(role).isValid())
            cells += row.data(role).toString();
    return cells.join(" | ");
}

} // namespace

void WindowDriver::click(const QString& name, Caller caller) const {
    waitUntil([&] { return showing<QAbstractButton>(name) != nullptr && showing<QAbstractButton>(name)->isEnabled(); },
              caller);
    showing<QAbstractButton>(name)->click();
}

void WindowDriver::trigger(const QString& action) const {
    window()->findChild<QAction*>(action)->trigger();
}

void WindowDriver::allow(const QString& answer, Caller caller) const {
    waitUntil([&] { return showing("allowMore") != nullptr && showing("allowMore")->isEnabled(); }, caller);
    showing("approvalBar")->findChild<QAction*>(answer)->trigger();
}

void WindowDriver::enterText(const QString& text) const {
    find<QLineEdit>("askedText")->setText(text);
    click("takeText");
}

void WindowDriver::awaitSendable(Caller caller) const {
    waitUntil([&] { return find("send")->isEnabled() && textOf("send") == ui::Composer::tr("Send"); }, caller);
}

void WindowDriver::send(const QString& message, Caller caller) const {
    auto* box = find<QPlainTextEdit>("message", caller);
    awaitSendable(caller);
    box->insertPlainText(message);
    QTest::keyClick(box, Qt::Key_Return);
}

void WindowDriver::choose(const QString& box, const QString& text) const {
    auto* dropdown = find<QComboBox>(box);
    QTest::keyClick(dropdown, Qt::Key_Space);
    QAbstractItemView* list = dropdown->view();
    waitUntil([&] { return list->isVisible(); });
    list->setCurrentIndex(list->model()->index(dropdown->findText(text), 0));
    QTest::keyClick(list, Qt::Key_Return);
}

void WindowDriver::chooseFile(const QString& path) const {
    QDialog* dialog = find<QFileDialog>();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    dialog->accept();
}

QString WindowDriver::textOf(const QString& name) const {
    const QWidget* widget = showing(name);
    if (widget == nullptr)
        return {};
    const QString text = widget->property("text").toString().trimmed();
    return text.isEmpty() ? widget->accessibleName() : text;
}

QStringList WindowDriver::rowsOf(const QString& view) const {
    QModelIndexList rows;
    collectRows(*find<QAbstractItemView>(view)->model(), {}, rows);
    QStringList texts;
    std::ranges::transform(rows, std::back_inserter(texts), rowText);
    return texts;
}

void WindowDriver::clickRow(const QString& view, const QString& text) const {
    waitUntil([&] { return !rowsOf(view).filter(text).isEmpty(); });
    auto* list = find<QAbstractItemView>(view);
    QModelIndexList rows;
    collectRows(*list->model(), {}, rows);
    const QModelIndex row =
        *std::ranges::find_if(rows, [&](const QModelIndex& one) { return rowText(one).contains(text); });
    list->scrollTo(row);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(row).center());
}

QStringList WindowDriver::namesShowing() const {
    QStringList names;
    for (const QWidget* widget : window()->findChildren<QWidget*>())
        if (widget->isVisible() && !widget->objectName().isEmpty() && !widget->objectName().startsWith("qt_"))
            names += widget->objectName();
    return names;
}

void WindowDriver::awaitChat(const std::function<bool(ViewProbe&)>& done, Caller caller) const {
    const std::unique_ptr<ViewProbe> probe = chat();
    const ShownOnFailure shown(
        [&] { return "The chat says:\n" + probe->text() + "\nIts controls are: " + probe->controls().join(" | "); });
    waitUntil([&] { return done(*probe); }, caller);
}

void WindowDriver::awaitText(const QString& text, Caller caller) const {
    awaitChat([&](const ViewProbe& chat) { return chat.text().contains(text); }, caller);
}

void WindowDriver::clickInChat(const QString& name, int skip, Caller caller) const {
    awaitChat([&](ViewProbe& chat) { return chat.click(name, skip); }, caller);
}

} // namespace callsheet::test
