#include "ui/widgets/json/call_details.h"

#include "core/base/background.h"
#include "core/conversation/words/change_words.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pictures/picture_viewer.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolButton>

namespace callsheet::ui {
namespace {

constexpr QSize thumbnailSize(128, 72);

struct ReadResult {
    std::shared_ptr<const Json> value;
    /// What Callsheet told the model after the result's JSON.
    QString notes;
    QList<QImage> thumbnails;
};

/// Writes references as labels, and vectors and colours on one line. Text that holds JSON is unfolded.
void makeReadable(Json& value, const QString& key, const KnownNames& names) {
    if (const QString text = textOf(value); text.startsWith('{'))
        value = parseJson(text.toUtf8()).value_or(value);
    const auto isNumber = [](const Json& part) { return part.is_number(); };
    const auto isSetting = [](const Json& part) { return part.size() == 2 && member(part, "property").is_string(); };
    if (value.is_array() && !value.empty() && std::ranges::all_of(value, isSetting)) {
        Json settings;
        for (const Json& setting : value)
            settings[setting["property"].get<std::string>()] =
                member(setting, setting.contains("formula") ? "formula" : "value");
        value = std::move(settings);
    }
    if (value.size() == 1 && member(value, "refPath").is_string())
        value =
            nameOfPath(textAt(value, "refPath"), [&](const QString& path) { return names.labelsByPath.value(path); });
    else if (value.is_object() && value.size() >= 3 && value.size() <= 4 && std::ranges::all_of(value, isNumber))
        value = formatValue(key, value).text;
    else if (value.is_structured())
        for (const auto& part : value.items())
            makeReadable(part.value(), QString::fromStdString(part.key()), names);
}

/// With `names`, the value is made readable.
ReadResult readForShowing(const CallFinished& result, const KnownNamesPtr& names) {
    const qsizetype notesAt = (result.text + "\n[").indexOf("\n[");
    auto parsed = parseJson(result.text.left(notesAt));
    if (parsed && names)
        makeReadable(*parsed, {}, *names);
    static const QRegularExpression pathForModel(R"(, path /\S+)");
    const bool ofLevelTool = names && !result.title.isEmpty();
    const QByteArray text = ofLevelTool ? QString::fromUtf8(result.text).remove(pathForModel).toUtf8() : result.text;
    ReadResult read{std::make_shared<const Json>(parsed ? std::move(*parsed) : Json(text.toStdString())),
                    parsed ? QString::fromUtf8(result.text.mid(notesAt)).trimmed() : QString()};
    for (const Picture& picture : result.pictures)
        read.thumbnails +=
            QImage::fromData(picture.bytes).scaled(thumbnailSize * 2, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return read;
}

} // namespace

CallDetails::CallDetails(const Shell& shell, LevelLinks& links)
    : m_shell(shell), m_links(links), m_model(new JsonModel(this)),
      m_tree(bareTree("details", tr("Arguments and result"))), m_text(textView("detailText", tr("The selected text"))),
      m_pictures(row({})) {
    m_text->hide();
    m_tree->setModel(m_model);
    m_tree->header()->resizeSection(0, 124);
    m_tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(column({m_tree, m_text, row({m_pictures, Stretch()})}));
    layout()->setContentsMargins({});
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CallDetails::showText);
    new QShortcut(QKeySequence::Copy, m_tree, [this] { copy(); }, Qt::WidgetShortcut);
}

void CallDetails::present(const Json& arguments, const QStringList& repairs,
                          const std::optional<CallFinished>& result) {
    JsonModel::Sections sections;
    const bool oneEdit = !m_raw && arguments.size() == 1 && listOf(member(arguments, "edits")).size() == 1;
    Json shown = oneEdit ? arguments["edits"][0] : arguments;
    if (!m_raw)
        for (const auto& argument : shown.items())
            makeReadable(argument.value(), QString::fromStdString(argument.key()), *m_links.names());
    if (!shown.empty())
        sections.emplace_back(tr("Arguments"), std::make_shared<const Json>(std::move(shown)));
    Json changes;
    for (const QString& line : repairs) {
        Json& change = changes[line.section(": ", 0, 0).toStdString()];
        change = (change.is_null() ? "" : textOf(change) + "; ") + line.section(": ", 1);
    }
    if (!changes.empty())
        sections.emplace_back(tr("Repaired"), std::make_shared<const Json>(changes));
    m_shell.tasks.add(fill(std::move(sections), result, ++m_serial));
}

Task<> CallDetails::fill(JsonModel::Sections sections, std::optional<CallFinished> result, int serial) {
    std::optional<ReadResult> read;
    if (result) {
        const auto job = std::bind_front(readForShowing, *result, m_raw ? nullptr : m_links.names());
        read = co_await inBackground(job, m_shell.tasks.token());
    }
    if (serial != m_serial)
        co_return;
    if (read && !read->notes.isEmpty())
        sections.emplace_back(tr("Note"), std::make_shared<const Json>(read->notes));
    if (read)
        sections.emplace_back(tr("Result"), read->value);
    m_model->setSections(std::move(sections));
    for (int section = 0; section < m_model->rowCount(); ++section) {
        const QModelIndex index = m_model->index(section, 0);
        if (!m_model->valueAt(index).is_string()) {
            m_model->fetchMore(index);
            m_tree->expand(index);
        }
    }
    showText(m_model->index(m_model->rowCount() - 1, 0));
    showPictures(result ? result->pictures : QList<Picture>(), read ? read->thumbnails : QList<QImage>());
}

void CallDetails::showText(const QModelIndex& row) {
    constexpr size_t fitsInRow = 28;
    constexpr size_t longestShown = 20'000;
    const Json& value = m_model->valueAt(row);
    const std::string_view text = value.is_string() ? value.get_ref<const std::string&>() : std::string_view();
    m_text->setVisible(text.size() > fitsInRow);
    m_model->setShownInFull(text.size() > fitsInRow ? row : QModelIndex());
    // A few rows leave the rest of the room to the text.
    int rows = 0;
    for (QModelIndex line = m_model->index(0, 0); line.isValid() && rows < 20; line = m_tree->indexBelow(line))
        ++rows;
    const bool fewRows = text.size() > fitsInRow && rows < 8;
    m_tree->setMaximumHeight(fewRows ? (rows * std::max(m_tree->sizeHintForRow(0), 16)) + 6 : QWIDGETSIZE_MAX);
    m_text->setPlainText(QString::fromUtf8(text.substr(0, longestShown)) +
                         (text.size() > longestShown ? "\n\n" + tr("Unfold the row for the rest.") : QString()));
}

void CallDetails::showPictures(const QList<Picture>& pictures, const QList<QImage>& thumbnails) {
    while (const std::unique_ptr<QLayoutItem> item{m_pictures->takeAt(0)})
        delete item->widget();
    for (qsizetype index = 0; index < thumbnails.size(); ++index) {
        auto* thumbnail = named(new QToolButton, "thumbnail", tr("Enlarge the picture"));
        thumbnail->setIcon(QPixmap::fromImage(thumbnails[index]));
        thumbnail->setIconSize(thumbnailSize);
        thumbnail->setMinimumWidth(16);
        thumbnail->setAutoRaise(true);
        connect(thumbnail, &QToolButton::clicked, this,
                [this, picture = pictures[index]] { showPicture(this, m_shell.theme, picture); });
        m_pictures->addWidget(thumbnail);
    }
}

void CallDetails::copy() const {
    const QModelIndexList selected = m_tree->selectionModel()->selectedRows();
    QApplication::clipboard()->setText(
        m_model->textOfRow(selected.value(0, m_model->index(m_model->rowCount() - 1, 0))));
}

} // namespace callsheet::ui
