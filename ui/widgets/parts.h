#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeView>
#include <functional>
#include <variant>

/// Small widgets and layouts, made the same way everywhere.
namespace callsheet::ui {

/// Names a widget for tests and for screen readers.
template <typename Widget>
Widget* named(Widget* widget, const char* objectName, const QString& accessibleName) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// A label that wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& text = {});
QLabel* quietLabel(const QString& text = {});
/// Keeps a tool tip plain: Qt reads one as markup if it looks like markup.
QString plainTip(const QString& text);
/// A dotted name, spelt out, that a label can wrap after any dot.
QString breakableName(const QString& name);
QPushButton* button(const char* objectName, const QString& text, const std::function<void()>& action);
QPushButton* button(const char* objectName, const QIcon& icon, const QString& text,
                    const std::function<void()>& action);
/// A flat button, with `name` as its tool tip.
QPushButton* iconButton(const char* objectName, const QIcon& icon, const QString& name,
                        const std::function<void()>& action);
/// Sets a property that the style sheet looks at, which Qt does not follow by itself.
void restyle(QWidget* widget, const char* property, bool on);
/// A tree with no frame and no header, whose rows are all of one height.
QTreeView* bareTree(const char* objectName, const QString& accessibleName);
QLineEdit* searchField(const char* objectName, const QString& hint);
QFont codeFont();
QPlainTextEdit* textView(const char* objectName, const QString& accessibleName);
QPlainTextEdit* codeView(const char* objectName, const QString& accessibleName);
/// Qt takes quadratic time to wrap a long line between words. Once the editor has such a line, it wraps anywhere.
void wrapLongLinesQuickly(QPlainTextEdit* editor);

struct Stretch {};
using LayoutPart = std::variant<QWidget*, QLayout*, Stretch>;
QHBoxLayout* row(std::initializer_list<LayoutPart> parts);
QVBoxLayout* column(std::initializer_list<LayoutPart> parts);
/// Keeps a form at its own height, where wrapping labels would share out the spare room.
QVBoxLayout* atTop(QLayout* form);
/// Advice under a form's field.
QLabel* hintLabel(const QString& text);
QWidget* widgetOf(QLayout* layout, int margin = 0);

/// Asks without a nested event loop. Cancel is the default.
void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& yes,
             const std::function<void()>& action);
/// Asks for one line of text. `entered` gives a reason if it refuses the text, and the dialog then stays open.
void askForText(QWidget* parent, const QString& title, const QString& label, const QString& text,
                const std::function<QString(const QString&)>& entered);
/// Asks for a file that fits the pattern, or for a folder if the pattern is empty.
void choosePath(QWidget* parent, const QString& pattern, const std::function<void(const QString&)>& chosen);
/// Asks where to save, and writes what `content` then gives.
void saveAs(QWidget* parent, const QString& suggestedName, const std::function<QByteArray()>& content);

} // namespace callsheet::ui
