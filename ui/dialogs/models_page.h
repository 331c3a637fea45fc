#pragma once

#include "core/providers/model_access.h"
#include "ui/widgets/shell.h"

#include <QListWidget>
#include <QPushButton>

namespace callsheet::ui {

class ProviderDialog;

/// The providers that the user has added beside Gemini, and how long models think.
class ModelsPage : public QWidget {
    Q_OBJECT
public:
    ModelsPage(const Shell& shell, ModelAccess& models);

private:
    void showProviders();
    void chooseAddedModel();
    void edit(const ProviderConfig& provider);
    [[nodiscard]] ProviderConfig selected() const;

    Shell m_shell;
    ModelAccess& m_models;
    QListWidget* m_list;
    QPushButton* m_edit;
    QPushButton* m_remove;
    ProviderDialog* m_dialog = nullptr;
    /// The provider of each row.
    std::vector<ProviderConfig> m_shown;
    /// The id of the provider that was just added, until its models have arrived.
    QString m_added;
};

} // namespace callsheet::ui
