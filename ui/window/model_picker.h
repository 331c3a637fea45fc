#pragma once

#include "core/providers/model_access.h"
#include "ui/widgets/controls/pill_box.h"
#include "ui/widgets/shell.h"

namespace callsheet::ui {

/// The models by provider, each with its line of description. Models that the key lacks are disabled.
/// The last rows take any other model's id, and lead to adding a provider.
class ModelPicker : public PillBox {
    Q_OBJECT
public:
    ModelPicker(const Shell& shell, ModelAccess& models);

private:
    void showChoices();
    void showContextWarning();
    void addHeading(const QString& provider);
    void addModel(const ModelInfo& model);
    void choose(int index);
    [[nodiscard]] QString takeTypedId(const QString& id);

    Shell m_shell;
    ModelAccess& m_models;
    /// A typed id that the list lacks. The user has been warned, so entering the id again accepts it.
    QString m_warnedId;
    QString m_shownWarning;
};

} // namespace callsheet::ui
