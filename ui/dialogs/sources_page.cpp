#include "ui/dialogs/sources_page.h"

#include "core/base/typed_path.h"
#include "core/mcp/config_secrets.h"
#include "core/net/http.h"
#include "core/unreal/project/project.h"
#include "ui/widgets/controls/bindings.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QListWidget>

namespace callsheet::ui {
namespace {

QString problemWithProject(const QString& path) {
    const auto found = unreal::findProject(path);
    return found ? QString() : found.error().message;
}

QString problemWithPath(const QString& path) {
    return QFileInfo::exists(typedPath(path)) ? QString() : SourcesPage::tr("There is no such file or folder.");
}

QString problemWithAddress(const QString& typed) {
    if (mcp::addressHoldsSecret(typed))
        return SourcesPage::tr("This address holds a password or a token, which the settings file must not. "
                               "Give the proxy's host and port alone.");
    return isWebAddress(QUrl::fromUserInput(typed)) ? QString()
                                                    : SourcesPage::tr("This is not an http or https address.");
}

} // namespace

SourcesPage::SourcesPage(Settings& allSettings) {
    Settings* settings = &allSettings;
    const auto chooser = [this, settings](const char* name, const QString& text, const QString& pattern,
                                          const Setting<QString>* setting) {
        return button(name, text, [=, this] {
            choosePath(this, pattern, [=](const QString& path) { settings->set(*setting, path); });
        });
    };
    auto* folders = named(new QListWidget, "guideFolders", tr("Guide folders"));
    watch(*settings, setting::guideFolders.key, folders, [=] {
        folders->clear();
        folders->addItems(settings->get(setting::guideFolders));
    });
    const auto addFolder = [this, settings] {
        choosePath(this, {},
                   [settings](const QString& path) { settings->setListed(setting::guideFolders, path, true); });
    };
    const auto removeFolder = [=] {
        if (folders->currentItem() != nullptr)
            settings->setListed(setting::guideFolders, folders->currentItem()->text(), false);
    };

    auto* form = new QFormLayout;
    form->addRow(tr("Project"), row({textField(*settings, setting::project, tr("Project"),
                                               tr("The project's .uproject file"), problemWithProject),
                                     chooser("chooseProject", tr("Choose…"), "*.uproject", &setting::project)}));
    form->addRow(tr("Python API"), row({textField(*settings, setting::stub, tr("Python API"),
                                                  tr("The project's own stub"), problemWithPath),
                                        chooser("chooseStub", tr("Stub…"), "*.py *.pyi", &setting::stub),
                                        chooser("choosePages", tr("Class pages…"), {}, &setting::stub)}));
    form->addRow(folders->accessibleName(),
                 row({folders, column({button("addGuides", tr("Add…"), addFolder),
                                       button("removeGuides", tr("Remove"), removeFolder), Stretch()})}));
    form->addRow(
        QString(),
        hintLabel(tr("Markdown guides of your own. Callsheet's guides and the editor's skills are always searched.")));
    const QString proxyHint = tr("Optional: a dbv-mcp-server, such as http://127.0.0.1:5000");
    form->addRow(tr("API proxy"),
                 textField(*settings, setting::apiProxy, tr("API proxy"), proxyHint, problemWithAddress));
    form->addRow(tr("Guide proxy"),
                 textField(*settings, setting::guideProxy, tr("Guide proxy"), proxyHint, problemWithAddress));
    setLayout(atTop(form));
    layout()->setContentsMargins(12, 12, 12, 12);
}

} // namespace callsheet::ui
