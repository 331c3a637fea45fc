#pragma once

#include "core/servers/server_content.h"
#include "core/servers/toolbox.h"
#include "core/workspace/chat/draft.h"
#include "ui/chat/suggestions.h"
#include "ui/widgets/shell.h"

#include <QPushButton>

namespace callsheet::ui {

class FormDialog;

/// What servers offer a message: resources to attach from this button's list, and prompts picked by typing `/`.
/// The button shows only while there is a resource.
class ServerOffers : public QPushButton {
    Q_OBJECT
public:
    ServerOffers(const Shell& shell, Toolbox& toolbox, MessageBox& box, Draft& draft);

    /// The prompts whose names start as this text does, after its slash.
    std::vector<Suggestion> promptsFor(const QString& typed);

private:
    struct Offers {
        std::vector<ServerResource> resources;
        std::vector<ServerPrompt> prompts;
    };

    void followServers();
    Task<> list(QString server);
    void showOffers();
    void attachAll(const std::vector<Attachment>& attachments);
    void chooseResource();
    Task<> attach(QString server, ServerResource resource);
    Task<> fillIn(QString server, ServerPrompt prompt);

    Shell m_shell;
    Toolbox& m_toolbox;
    MessageBox& m_box;
    Draft& m_draft;
    std::map<QString, Offers> m_offers;
    FormDialog* m_form = nullptr;
};

} // namespace callsheet::ui
