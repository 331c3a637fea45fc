#pragma once

#include "core/providers/model_access.h"
#include "core/workspace/chat/shown_conversation.h"
#include "ui/widgets/controls/pill_box.h"
#include "ui/widgets/shell.h"
#include "ui/window/model_list.h"

namespace callsheet::ui {

/// A short list of models, each with its line of description. Models that the key lacks are disabled.
/// The last rows show the rest, take any other model's id, and lead to adding a provider.
class ModelPicker : public PillBox {
    Q_OBJECT
public:
    ModelPicker(const Shell& shell, ModelAccess& models, const ShownConversation& conversation);

    void showPopup() override;

private:
    void showChoices();
    void showContextWarning();
    void addSections(const std::vector<ModelSection>& sections);
    void addModel(const ModelInfo& model, const QString& heading);
    void showMore(int index);
    void noteUse();
    void choose(int index);
    [[nodiscard]] QString takeTypedId(const QString& id);

    Shell m_shell;
    ModelAccess& m_models;
    /// A typed id that the list lacks. The user has been warned, so entering the id again accepts it.
    QString m_warnedId;
    QString m_shownWarning;
    bool m_showsMore = false;
};

} // namespace callsheet::ui
