#pragma once

#include "core/store/settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

/// Controls that show one setting, change it at once, and follow it when it changes elsewhere.
namespace callsheet::ui {

/// Runs `show` now, and whenever the setting with this key changes.
void watch(Settings& settings, const char* key, QObject* owner, const std::function<void()>& show);

QComboBox* choiceBox(Settings& settings, const Setting<QString>& setting, const QStringList& values,
                     const QStringList& labels);
/// Changes the setting when editing ends. If `problemWith` finds a problem, that shows under the field instead.
QLayout* textField(Settings& settings, const Setting<QString>& setting, const QString& name, const QString& hint,
                   const std::function<QString(const QString&)>& problemWith);
QCheckBox* checkBox(Settings& settings, const Setting<bool>& setting, const QString& label);
QSpinBox* numberBox(Settings& settings, const NumberSetting& setting, const QString& suffix = {});

} // namespace callsheet::ui
