#include "ui/chat/attachments.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/conversation/documents.h"
#include "core/conversation/labels.h"
#include "ui/theme/words.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pictures/picture_viewer.h"

#include <QBuffer>
#include <QResizeEvent>

namespace callsheet::ui {
namespace {

constexpr int chipWidth = 180;

QString nameOfAttachment(const Attachment& attachment) {
    return std::visit([](const auto& item) { return item.name; }, attachment);
}

Result<Attachment> attachmentOfImage(const QString& name, const QImage& image) {
    QBuffer png;
    image.save(&png, "png", 100);
    return pictureAttachment(name, png.data());
}

QWidget* chipOf(const char* objectName, QPushButton* face, const QString& name, const Theme& theme,
                const std::function<void()>& remove) {
    face->setText(' ' + face->fontMetrics().elidedText(name, Qt::ElideMiddle, chipWidth - 66).replace('&', "&&"));
    face->setAccessibleName(name);
    face->setFlat(true);
    QPushButton* cross =
        iconButton("removeChip", theme.icon(Icon::Close, "muted"), Attachments::tr("Remove %1").arg(name), remove);
    auto* chip = named(new QFrame, objectName, name);
    chip->setProperty("chip", true);
    chip->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    chip->setLayout(row({face, cross}));
    chip->layout()->setContentsMargins(3, 0, 0, 0);
    chip->layout()->setSpacing(0);
    return chip;
}

} // namespace

Attachments::Attachments(const Shell& shell, Draft& draft, const OpenLevel& level, ManualCalls& calls)
    : m_shell(shell), m_draft(draft), m_level(level), m_calls(calls), m_grid(new QGridLayout) {
    setMinimumWidth(chipWidth);
    m_grid->setSpacing(4);
    setLayout(row({m_grid, Stretch()}));
    layout()->setContentsMargins(4, 2, 4, 2);
    hide();
    connect(&draft, &Draft::attachmentsChanged, this, &Attachments::showChips);
    connect(&draft, &Draft::unrecordedChanged, this, &Attachments::showChips);
    connect(&level, &OpenLevel::changed, this, &Attachments::followSelection);
}

void Attachments::followSelection() {
    if (m_level.selection() == m_selection)
        return;
    m_selection = m_level.selection();
    // Removing the selection's chip applied only to the earlier selection.
    m_draft.setWithoutSelection(false);
    showChips();
}

void Attachments::showChips() {
    for (QWidget* chip : std::exchange(m_chips, {})) {
        if (chip->isAncestorOf(window()->focusWidget()))
            parentWidget()->setFocus();
        chip->setObjectName({});
        chip->hide();
        chip->deleteLater();
    }
    if (!m_selection.empty() && !m_draft.isWithoutSelection()) {
        const QString name =
            m_selection.size() == 1 ? m_selection.front().name : tr("%1 selected").arg(m_selection.size());
        QStringList labels;
        std::ranges::transform(m_selection, std::back_inserter(labels), &NamedObject::name);
        QPushButton* face = button("selectionFace", m_shell.theme.icon(Icon::Selection), {}, [] {});
        face->setFocusPolicy(Qt::NoFocus);
        face->setToolTip(plainTip(tr("Selected in the editor, and sent with the message: %1").arg(listLabels(labels))));
        m_chips += chipOf("selection", face, name, m_shell.theme, [this] {
            m_draft.setWithoutSelection(true);
            showChips();
        });
    }
    for (size_t index = 0; index < m_draft.attachments().size(); ++index)
        m_chips += chipFor(index);
    arrange();
}

QWidget* Attachments::chipFor(size_t index) {
    const Attachment& attachment = m_draft.attachments()[index];
    const auto* picture = std::get_if<Picture>(&attachment);
    QString name = nameOfAttachment(attachment);
    if (name.isEmpty() && picture != nullptr)
        name = isPdf(*picture) ? pdfLabel(*picture) : tr("Picture %1").arg(index + 1);
    QPushButton* face = button("showChip", m_shell.theme.icon(Icon::File), {}, [] {});
    const auto* file = std::get_if<TextFile>(&attachment);
    face->setToolTip(plainTip(file != nullptr ? name + "\n\n" + shortened(file->text, 300) : name));
    face->setFocusPolicy(Qt::NoFocus);
    if (picture != nullptr && !isPdf(*picture)) {
        face->setIcon(pixmapOf(*picture));
        face->setIconSize({36, 22});
        face->setFocusPolicy(Qt::StrongFocus);
        connect(face, &QPushButton::clicked, this, [this, index, shown = *picture] {
            showPicture(this, m_shell.theme, shown, [this, index](const QImage& marked, const level::Marks& marks) {
                m_shell.tasks.add(replaceByMarked(index, marked, marks));
            });
        });
    }
    return chipOf("attachment", face, name, m_shell.theme, [this, index] { m_draft.removeAttachment(index); });
}

void Attachments::arrange() {
    const int columns = std::max(1, (parentWidget()->width() - 24) / chipWidth);
    for (int place = 0; QWidget* chip : m_chips) {
        m_grid->removeWidget(chip);
        m_grid->addWidget(chip, place / columns, place % columns);
        ++place;
    }
    setVisible(!m_chips.isEmpty());
}

void Attachments::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        arrange();
}

QString Attachments::freeName(const QString& stem) const {
    const auto taken = [this](const QString& name) {
        return std::ranges::find(m_draft.attachments(), name, nameOfAttachment) != m_draft.attachments().end();
    };
    QString name = stem;
    for (int number = 2; taken(name); ++number)
        name = stem + ' ' + QString::number(number);
    return name;
}

void Attachments::addFiles(const QStringList& paths) {
    m_shell.tasks.add(load([paths] {
        Loaded loaded;
        std::ranges::transform(paths.mid(0, mostAttachments + 1), std::back_inserter(loaded), readAttachment);
        return loaded;
    }));
}

void Attachments::addFrom(const QMimeData* data) {
    if (!data->urls().value(0).isLocalFile()) {
        m_shell.tasks.add(load([name = freeName(tr("Pasted picture")), image = data->imageData().value<QImage>()] {
            return Loaded{attachmentOfImage(name, image)};
        }));
        return;
    }
    QStringList paths;
    std::ranges::transform(data->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    addFiles(paths);
}

void Attachments::addText(QString text) {
    m_shell.check(m_draft.attach(TextFile{freeName(tr("Pasted text")), text.replace("\r\n", "\n")}));
}

Task<> Attachments::load(std::function<Loaded()> job) {
    const auto loaded = co_await inBackground(job, m_shell.tasks.token());
    QStringList problems;
    for (const Result<Attachment>& item : loaded.value_or(Loaded())) {
        const auto added = item.and_then([this](const Attachment& attachment) { return m_draft.attach(attachment); });
        problems += added ? warningAbout(*item) : added.error().message;
    }
    problems.removeAll(QString());
    problems.removeDuplicates();
    if (!problems.isEmpty())
        m_shell.banners.warn("problem", problems.join('\n'));
}

Task<> Attachments::replaceByMarked(size_t index, QImage marked, level::Marks marks) {
    const auto* unmarked =
        index < m_draft.attachments().size() ? std::get_if<Picture>(&m_draft.attachments()[index]) : nullptr;
    if (unmarked == nullptr)
        co_return;
    Json view = unmarked->view;
    if (!view.is_null()) {
        level::Viewpoint withMarks = level::Viewpoint::from(view);
        withMarks.marks.insert(withMarks.marks.end(), marks.begin(), marks.end());
        view = withMarks.json();
    }
    const auto job = std::bind_front(attachmentOfImage, unmarked->name, marked);
    const auto encoded = co_await inBackground(job, m_shell.tasks.token());
    if (!encoded || !m_shell.check(*encoded))
        co_return;
    Picture picture = std::get<Picture>(**encoded);
    picture.view = std::move(view);
    m_draft.replaceAttachment(index, picture);
}

void Attachments::addViewport() {
    m_shell.tasks.add(captureViewport());
}

Task<> Attachments::captureViewport() {
    auto picture = co_await m_calls.captureViewport(m_shell.tasks.token());
    if (!m_shell.check(picture))
        co_return;
    picture->name = freeName(tr("Viewport"));
    m_shell.check(m_draft.attach(*picture));
}

} // namespace callsheet::ui
