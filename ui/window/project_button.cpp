#include "ui/window/project_button.h"

#include "ui/theme/words.h"
#include "ui/widgets/command.h"
#include "ui/widgets/controls/bindings.h"
#include "ui/widgets/parts.h"

#include <QDir>
#include <QPainter>

namespace callsheet::ui {
namespace {

constexpr int roomForLight = 26;
constexpr int roomForChevron = 28;
constexpr int gapAfterTitle = 8;

QFont strongFont(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

const char* lightFor(const LinkStatus& status) {
    if (status.state == LinkState::Connecting || status.blocked)
        return "warn";
    if (status.state != LinkState::Connected)
        return "muted";
    return status.problem.isEmpty() ? "good" : "warn";
}

} // namespace

ProjectButton::ProjectButton(const Shell& shell, Connections& connections, const Toolbox& toolbox,
                             const unreal::OpenProject& openProject, const OpenLevel& level)
    : m_shell(shell), m_connections(connections), m_toolbox(toolbox), m_openProject(openProject), m_level(level) {
    setObjectName("openProject");
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &QPushButton::clicked, this, &ProjectButton::openPopup);
    connect(&toolbox, &Toolbox::statusChanged, this, &ProjectButton::showStatus);
    connect(&level, &OpenLevel::changed, this, &ProjectButton::showStatus);
    connect(&openProject, &unreal::OpenProject::changed, this, &ProjectButton::showStatus);
    connect(&openProject, &unreal::OpenProject::changed, this, &ProjectButton::warnOfOtherProject);
    watch(shell.settings, setting::project.key, this, [this] { warnOfOtherProject(); });
    showStatus();
}

void ProjectButton::showStatus() {
    const LinkStatus status = m_toolbox.status();
    const unreal::EditorIdentity identity = m_openProject.identity().value_or(unreal::EditorIdentity());
    QStringList parts{identity.projectName};
    if (m_openProject.identity() && identity.projectName.isEmpty())
        parts += tr("Project not known");
    if (status.state == LinkState::Connected)
        parts += m_level.path().section('/', -1);
    if (!identity.engine.isNull())
        parts += "Unreal " + identity.engine.toString();
    parts += linkStateText(status, m_toolbox.toolCount());
    parts.removeAll(QString());
    setAccessibleName(parts.join(" · "));
    m_title = parts.takeFirst();
    m_detail = parts.join(" · ");
    m_light = lightFor(status);
    setProperty("light", m_light);
    QStringList about{accessibleName(), status.problem, QDir::toNativeSeparators(identity.projectFile)};
    about.removeAll(QString());
    setToolTip(plainTip(about.join('\n')));
    if (m_popup != nullptr) {
        m_about->setText(about.join('\n'));
        m_connect->setText(offersToConnect() ? tr("Connect") : tr("Disconnect"));
    }
    updateGeometry();
    update();
}

QSize ProjectButton::sizeHint() const {
    const int detail = m_detail.isEmpty() ? 0 : gapAfterTitle + fontMetrics().horizontalAdvance(m_detail);
    return {roomForLight + QFontMetrics(strongFont(font())).horizontalAdvance(m_title) + detail + 2 + roomForChevron,
            QPushButton::sizeHint().height()};
}

QSize ProjectButton::minimumSizeHint() const {
    return sizeHint().boundedTo({roomForLight + 30 + roomForChevron, QWIDGETSIZE_MAX});
}

void ProjectButton::paintEvent(QPaintEvent* event) {
    QPushButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_shell.theme.colour(m_light));
    painter.drawEllipse(QPointF(15, height() / 2.0), 4, 4);
    m_shell.theme.icon(Icon::Down, "muted").paint(&painter, {width() - 22, (height() - 12) / 2, 12, 12});
    QRect room = rect().adjusted(roomForLight, 0, -roomForChevron, 0);
    const auto draw = [&](const QString& text, const QFont& face, const char* colour) {
        const QString shown = QFontMetrics(face).elidedText(text, Qt::ElideRight, room.width());
        painter.setFont(face);
        painter.setPen(m_shell.theme.colour(colour));
        painter.drawText(room, Qt::AlignVCenter, shown);
        room.setLeft(room.left() + QFontMetrics(face).horizontalAdvance(shown) + gapAfterTitle);
    };
    draw(m_title, strongFont(font()), "text");
    draw(m_detail, font(), "muted");
}

void ProjectButton::openPopup() {
    if (m_popup == nullptr) {
        m_popup = new QFrame(this, Qt::Popup);
        m_popup->setObjectName("connectionPopup");
        m_about = plainLabel();
        m_server = named(new QLineEdit, "server", tr("The editor's address"));
        m_connect =
            button("connect", {}, [this] { offersToConnect() ? connectToTyped() : m_connections.disconnectServers(); });
        const auto commandButton = [this](const char* name, const QString& text, Command command) {
            return button(name, text, [this, command] {
                m_popup->hide();
                runCommand(this, command);
            });
        };
        m_popup->setLayout(
            column({m_about, quietLabel(m_server->accessibleName()), row({m_server, m_connect}),
                    row({commandButton("popupDoctor", tr("Check the set-up…"), Command::CheckSetUp),
                         commandButton("popupSetup", tr("Set up project…"), Command::SetUpProject), Stretch()})}));
        m_popup->layout()->setContentsMargins(14, 12, 14, 12);
        m_popup->setMinimumWidth(380);
        connect(m_server, &QLineEdit::returnPressed, this, &ProjectButton::connectToTyped);
        connect(m_server, &QLineEdit::textEdited, this, &ProjectButton::showStatus);
    }
    m_server->setText(m_shell.settings.get(setting::servers).value(0));
    showStatus();
    m_popup->adjustSize();
    m_popup->move(mapToGlobal(QPoint(0, height() + 4)));
    m_popup->show();
    m_connect->setFocus();
}

bool ProjectButton::offersToConnect() const {
    const LinkState state = m_toolbox.status().state;
    return state == LinkState::Off || state == LinkState::Waiting ||
           m_server->text() != m_shell.settings.get(setting::servers).value(0);
}

void ProjectButton::connectToTyped() {
    m_popup->hide();
    m_shell.banners.dismiss("problem");
    if (m_shell.check(m_connections.connectToEditorAt(m_server->text())))
        m_shell.tasks.add(explainIfNotConnected());
}

Task<> ProjectButton::explainIfNotConnected() {
    const std::stop_token stop = m_shell.tasks.token();
    co_await m_connections.settled(stop);
    if (!stop.stop_requested() && m_toolbox.status().state == LinkState::Waiting)
        runCommand(this, Command::CheckSetUp);
}

void ProjectButton::warnOfOtherProject() {
    constexpr auto topic = "otherProject";
    m_shell.banners.dismiss(topic);
    const auto& identity = m_openProject.identity();
    const QString chosen = m_shell.settings.get(setting::project);
    const QString difference = identity ? identity->differenceFrom(chosen) : QString();
    if (!identity || difference.isEmpty())
        return;
    std::vector<BannerAction> actions;
    if (const QString file = identity->projectFile; QFileInfo(file).isFile() && !identity->isProject(chosen))
        actions.push_back({"useOpenProject", tr("Use the open project"),
                           [this, file] { m_shell.settings.set(setting::project, file); }});
    m_shell.banners.warn(topic, difference, std::move(actions));
}

} // namespace callsheet::ui
