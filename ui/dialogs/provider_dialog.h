#pragma once

#include "core/providers/model_access.h"
#include "ui/widgets/shell.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace callsheet::ui {

/// Adds or edits one provider of models, and can test it first. The dialog lives as long as its parent, since a test
/// may still be running when the dialog is closed.
class ProviderDialog : public QDialog {
    Q_OBJECT
public:
    ProviderDialog(const Shell& shell, ModelAccess& models, QWidget* parent);

    /// A provider without an id is new, and the dialog then offers presets.
    void openFor(const ProviderConfig& provider);

private:
    void fill(const ProviderConfig& provider);
    void showFields();
    [[nodiscard]] ProviderConfig entered() const;
    /// Nothing if the field is empty, so that a saved key stays.
    [[nodiscard]] std::optional<QString> enteredKey() const;
    void report(const QString& text, bool isProblem);
    Task<> test();
    void save();

    Shell m_shell;
    ModelAccess& m_models;
    ProviderConfig m_provider;
    QFormLayout* m_form;
    QComboBox* m_preset;
    QLineEdit* m_name;
    QLineEdit* m_address;
    QLineEdit* m_project;
    QLineEdit* m_location;
    QLineEdit* m_key;
    QSpinBox* m_context;
    QCheckBox* m_plainHttp;
    QLabel* m_result;
    std::stop_source m_test;
};

} // namespace callsheet::ui
