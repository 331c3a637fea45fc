#pragma once

#include "core/changes/replay/revert_rows.h"
#include "core/changes/replay/rewind.h"
#include "ui/widgets/plan_view.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace callsheet::ui {

class NumberedCodeView;

/// Shows what a revert will do and skip, and lets the user untick rows.
class RevertDialog : public QDialog {
    Q_OBJECT
public:
    struct Offer {
        /// Empty to ask by the plan's title.
        QString question;
        Plan plan;
        /// The plan without Callsheet's later changes of the same values, if `plan` has any.
        std::optional<Plan> planAlone;
        /// As in `Rewind`.
        Changes toRestore;
        /// Whether the user may also go on and keep the changes.
        bool mayKeep = false;
    };

    /// `changes` outlives the dialog.
    RevertDialog(const Theme& theme, LevelLinks& links, const ChangeList& changes, Offer offer, QWidget* parent);

Q_SIGNALS:
    void agreed(const callsheet::changes::Rewind& ticked);
    void kept();

private:
    [[nodiscard]] const Plan& shownPlan() const;
    [[nodiscard]] std::vector<changes::RevertRow> tickedRows() const;
    void showRows();
    void showCount();
    void agree();

    const Theme& m_theme;
    const ChangeList& m_changes;
    Offer m_offer;
    std::vector<changes::RevertRow> m_rows;
    QLabel* m_title;
    QCheckBox* m_withLater;
    QCheckBox* m_eachActor;
    PlanView* m_view;
    /// Null if no logic or formula changes.
    NumberedCodeView* m_diff = nullptr;
    QPushButton* m_agree;
};

} // namespace callsheet::ui
