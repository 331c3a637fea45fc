#include "ui/widgets/controls/bindings.h"

#include "ui/widgets/controls/wheel_proof.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {

void watch(Settings& settings, const char* key, QObject* owner, const std::function<void()>& show) {
    QObject::connect(&settings, &Settings::changed, owner, [key, show](const QString& changed) {
        if (changed == key)
            show();
    });
    show();
}

QComboBox* choiceBox(Settings& settings, const Setting<QString>& setting, const QStringList& values,
                     const QStringList& labels) {
    auto* box = new ChoiceBox;
    box->setObjectName(setting.key);
    box->addItems(labels);
    watch(settings, setting.key, box, [&, box, values] {
        box->setCurrentIndex(std::max(0, static_cast<int>(values.indexOf(settings.get(setting)))));
    });
    QObject::connect(box, &QComboBox::activated, [&, values](int index) { settings.set(setting, values[index]); });
    return box;
}

QLayout* textField(Settings& settings, const Setting<QString>& setting, const QString& name, const QString& hint,
                   const std::function<QString(const QString&)>& problemWith) {
    auto* field = named(new QLineEdit, setting.key, name);
    field->setPlaceholderText(hint);
    QLabel* problem = plainLabel();
    problem->setObjectName(field->objectName() + " problem");
    problem->setProperty("problem", true);
    watch(settings, setting.key, field, [&, field, problem] {
        field->setText(settings.get(setting));
        problem->hide();
    });
    QObject::connect(field, &QLineEdit::editingFinished, [&, field, problem, problemWith] {
        if (!field->isModified())
            return;
        const QString typed = field->text().trimmed();
        const QString found = typed.isEmpty() ? QString() : problemWith(typed);
        problem->setText(QObject::tr("Not saved. %1").arg(found));
        problem->setVisible(!found.isEmpty());
        if (found.isEmpty())
            settings.set(setting, typed);
    });
    return column({field, problem});
}

QCheckBox* checkBox(Settings& settings, const Setting<bool>& setting, const QString& label) {
    auto* box = new QCheckBox(label);
    box->setObjectName(setting.key);
    watch(settings, setting.key, box, [&, box] { box->setChecked(settings.get(setting)); });
    QObject::connect(box, &QCheckBox::clicked, [&](bool checked) { settings.set(setting, checked); });
    return box;
}

QSpinBox* numberBox(Settings& settings, const NumberSetting& setting, const QString& suffix) {
    auto* box = new WheelProof<QSpinBox>;
    box->setObjectName(setting.key);
    box->setRange(setting.least, setting.most);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    watch(settings, setting.key, box, [&, box] { box->setValue(settings.get(setting)); });
    QObject::connect(box, &QSpinBox::valueChanged, [&](int value) {
        if (value != settings.get(setting))
            settings.set(setting, value);
    });
    return box;
}

} // namespace callsheet::ui
