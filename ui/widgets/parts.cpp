#include "ui/widgets/parts.h"

#include "core/base/files.h"
#include "core/base/overloaded.h"
#include "core/tools/approval.h"
#include "ui/widgets/question_box.h"

#include <QFileDialog>
#include <QFontDatabase>
#include <QResizeEvent>
#include <QStyle>
#include <QTextBlock>

namespace callsheet::ui {
namespace {

template <typename Layout>
Layout* filled(Layout* layout, std::initializer_list<LayoutPart> parts) {
    for (const LayoutPart& part : parts)
        std::visit(Overloaded{[&](QWidget* widget) { layout->addWidget(widget); },
                              [&](QLayout* inner) { layout->addLayout(inner); },
                              [&](Stretch) { layout->addStretch(); }},
                   part);
    return layout;
}

/// A window's least height counts only one line of a QLabel, so the other lines would push widgets over each other.
class WrappingLabel final : public QLabel {
public:
    using QLabel::QLabel;

    [[nodiscard]] QSize minimumSizeHint() const override {
        constexpr int narrowest = 120;
        constexpr int tallest = 160;
        QSize size = QLabel::minimumSizeHint();
        if (isVisible() && wordWrap() && width() >= narrowest)
            size.setHeight(std::min(heightForWidth(width()), tallest));
        return size;
    }

    /// The height is cached: each layout above asks for it again, and QLabel would lay the whole text out every time.
    [[nodiscard]] int heightForWidth(int width) const override {
        constexpr qsizetype mostRemembered = 8;
        ensurePolished();
        if (const Shape shape(text(), font(), wordWrap(), contentsMargins());
            shape != m_shape || m_heights.size() > mostRemembered) {
            m_shape = shape;
            m_heights.clear();
        }
        if (!m_heights.contains(width))
            m_heights[width] = QLabel::heightForWidth(width);
        return m_heights[width];
    }

private:
    using Shape = std::tuple<QString, QFont, bool, QMargins>;

    void resizeEvent(QResizeEvent* event) override {
        if (event->size().width() != event->oldSize().width())
            updateGeometry();
    }

    mutable Shape m_shape;
    mutable QHash<int, int> m_heights;
};

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new WrappingLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    // A word that cannot wrap must not widen the window.
    label->setMinimumWidth(40);
    return label;
}

QLabel* quietLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("quiet", true);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = quietLabel(text);
    // A form reserves the height that the text would need at its least width.
    label->setMinimumWidth(360);
    return label;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text.left(2000), Qt::WhiteSpaceNormal);
}

QString breakableName(const QString& name) {
    return spelledOut(name.left(500)).replace('.', ".\u200B");
}

QPushButton* button(const char* objectName, const QString& text, const std::function<void()>& action) {
    auto* made = new QPushButton(text);
    made->setObjectName(objectName);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, made, action);
    return made;
}

QPushButton* button(const char* objectName, const QIcon& icon, const QString& text,
                    const std::function<void()>& action) {
    // Qt leaves next to no room between an icon and its text.
    QPushButton* made = button(objectName, ' ' + text, action);
    made->setAccessibleName(text);
    made->setIcon(icon);
    made->setIconSize({14, 14});
    return made;
}

QPushButton* iconButton(const char* objectName, const QIcon& icon, const QString& name,
                        const std::function<void()>& action) {
    QPushButton* made = button(objectName, {}, action);
    made->setAccessibleName(name);
    made->setToolTip(plainTip(name));
    made->setIcon(icon);
    made->setIconSize({15, 15});
    made->setFlat(true);
    made->setProperty("iconOnly", true);
    made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return made;
}

void restyle(QWidget* widget, const char* property, bool on) {
    if (widget->property(property).toBool() == on)
        return;
    widget->setProperty(property, on);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QTreeView* bareTree(const char* objectName, const QString& accessibleName) {
    auto* tree = named(new QTreeView, objectName, accessibleName);
    tree->setProperty("bare", true);
    tree->setHeaderHidden(true);
    tree->setUniformRowHeights(true);
    tree->setIndentation(14);
    tree->setEditTriggers(QTreeView::NoEditTriggers);
    return tree;
}

QLineEdit* searchField(const char* objectName, const QString& hint) {
    auto* field = named(new QLineEdit, objectName, hint);
    field->setPlaceholderText(hint);
    field->setClearButtonEnabled(true);
    return field;
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Windows would choose Courier.
    font.setFamilies({"DejaVu Sans Mono", "Consolas", "Menlo", font.family()});
    font.setPixelSize(12);
    return font;
}

QPlainTextEdit* textView(const char* objectName, const QString& accessibleName) {
    auto* view = named(new QPlainTextEdit, objectName, accessibleName);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    wrapLongLinesQuickly(view);
    return view;
}

QPlainTextEdit* codeView(const char* objectName, const QString& accessibleName) {
    QPlainTextEdit* view = textView(objectName, accessibleName);
    view->setFont(codeFont());
    return view;
}

void wrapLongLinesQuickly(QPlainTextEdit* editor) {
    // The document signals a change before laying it out.
    const auto follow = [editor, previous = std::optional<QTextOption::WrapMode>()](int from, int, int added) mutable {
        constexpr int longLine = 4000;
        const QTextDocument* document = editor->document();
        if (previous && document->characterCount() <= longLine) {
            editor->setWordWrapMode(*previous);
            previous.reset();
        }
        for (QTextBlock line = document->findBlock(from);
             !previous && line.isValid() && line.position() <= from + added; line = line.next())
            if (line.length() > longLine) {
                previous = editor->wordWrapMode();
                editor->setWordWrapMode(QTextOption::WrapAnywhere);
            }
    };
    QObject::connect(editor->document(), &QTextDocument::contentsChange, editor, follow);
}

QHBoxLayout* row(std::initializer_list<LayoutPart> parts) {
    return filled(new QHBoxLayout, parts);
}

QVBoxLayout* column(std::initializer_list<LayoutPart> parts) {
    return filled(new QVBoxLayout, parts);
}

QVBoxLayout* atTop(QLayout* form) {
    QVBoxLayout* layout = column({form});
    layout->addStretch(1);
    return layout;
}

QWidget* widgetOf(QLayout* layout, int margin) {
    auto* widget = new QWidget;
    layout->setContentsMargins(margin, margin, margin, margin);
    widget->setLayout(layout);
    return widget;
}

void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& yes,
             const std::function<void()>& action) {
    auto* box = new QuestionBox(parent, question, detail);
    box->addAnswer("cancelQuestion", QObject::tr("Cancel"))->setFocus();
    QPushButton* agree = box->addAnswer("confirm", yes);
    agree->setProperty("primary", true);
    QObject::connect(agree, &QPushButton::clicked, parent, action);
    box->open();
}

void askForText(QWidget* parent, const QString& title, const QString& label, const QString& text,
                const std::function<QString(const QString&)>& entered) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* field = named(new QLineEdit(text), "askedText", label);
    field->selectAll();
    QLabel* problem = plainLabel();
    problem->setObjectName("askedProblem");
    problem->setProperty("problem", true);
    const auto accept = [=] {
        problem->setText(entered(field->text().trimmed()));
        if (problem->text().isEmpty())
            dialog->accept();
    };
    QPushButton* ok = button("takeText", QObject::tr("OK"), accept);
    ok->setProperty("primary", true);
    ok->setDefault(true);
    dialog->setLayout(
        column({plainLabel(label), field, problem,
                row({Stretch(), button("cancelText", QObject::tr("Cancel"), [dialog] { dialog->reject(); }), ok})}));
    field->setMinimumWidth(440);
    dialog->open();
}

void choosePath(QWidget* parent, const QString& pattern, const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(parent, {}, {}, pattern);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(pattern.isEmpty() ? QFileDialog::Directory : QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

void saveAs(QWidget* parent, const QString& suggestedName, const std::function<QByteArray()>& content) {
    auto* dialog = new QFileDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suggestedName.section('.', -1));
    dialog->selectFile(suggestedName);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [parent, content](const QString& path) {
        if (const auto written = writePrivateFile(path, content()); !written)
            showMessage(parent, QObject::tr("The file was not saved"), written.error().message);
    });
    dialog->open();
}

} // namespace callsheet::ui
