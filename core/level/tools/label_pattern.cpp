#include "core/level/tools/label_pattern.h"

#include "core/conversation/words/change_words.h"
#include "core/level/scene/label_search.h"

#include <QRegularExpression>

namespace callsheet::level {
namespace {

/// A label with its facts filled in: the texts around its numbers, and each number's width.
struct Stencil {
    QStringList texts{QString()};
    QList<int> widths;

    [[nodiscard]] QString with(int number) const {
        QString label = texts[0];
        for (qsizetype index = 0; index < widths.size(); ++index)
            label += QString::number(number).rightJustified(widths[index], '0') + texts[index + 1];
        return label.trimmed();
    }
};

Result<Stencil> stencilOf(const QString& pattern, const LabelFacts& facts) {
    static const QRegularExpression placeholder(R"(\{([^{}]*)\})");
    static const QRegularExpression number(R"(\An(?::0?(\d)d?)?\z)");
    const QHash<QString, QString> values{
        {"label", facts.label}, {"class", shortClassName(facts.className)}, {"mesh", facts.mesh.section('.', -1)}};
    Stencil stencil;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        stencil.texts.last() += pattern.mid(end, match.capturedStart() - end);
        end = match.capturedEnd();
        const QString name = match.captured(1).toLower();
        if (const auto counted = number.match(name); counted.hasMatch()) {
            stencil.widths += counted.captured(1).toInt();
            stencil.texts += QString();
        } else if (!values.contains(name)) {
            return fail(QString("A label may hold {n}, {n:02}, {label}, {class} and {mesh}, but not %1.")
                            .arg(match.captured()));
        } else if (values[name].isEmpty()) {
            return fail(QString("There is no %1 for the label of %2.")
                            .arg(match.captured(), facts.label.isEmpty() ? "the new actor" : facts.label));
        } else {
            stencil.texts.last() += values[name];
        }
    }
    stencil.texts.last() += pattern.mid(end);
    if (stencil.with(1).isEmpty())
        return fail("A label cannot be empty.");
    return stencil;
}

} // namespace

Task<QStringList> expandLabels(Scene& scene, const QString& pattern, const std::vector<LabelFacts>& facts,
                               const Actors& renamed) {
    const std::set<const Actor*> givingUp(renamed.begin(), renamed.end());
    std::set<QString> searched;
    std::set<QString> taken;
    for (const QString& label : std::as_const(scene.assumedLabels))
        taken.insert(label.toCaseFolded());
    QStringList labels;
    int number = 0;
    constexpr size_t mostRead = 300;
    std::set<QString> probed;
    for (const LabelFacts& one : facts) {
        const auto stencil = stencilOf(pattern, one);
        if (!stencil) {
            scene.fail(stencil.error().message);
            co_return QStringList(std::ssize(facts), QString());
        }
        const QString part = std::ranges::max(stencil->texts, std::less(), &QString::size).trimmed();
        if (!stencil->widths.isEmpty() && searched.insert(part).second) {
            Actors alike = co_await withLabelPart(scene, part);
            std::erase_if(alike, [&](const Actor* other) { return givingUp.contains(other); });
            // Rather than read thousands of labels one by one, the count goes on after them and each label is searched
            // for.
            if (alike.size() > mostRead && scene.readsLabelsSingly() && renamed.empty()) {
                probed.insert(part);
                number = std::max(number, static_cast<int>(std::exchange(alike, Actors()).size()));
            }
            co_await readLabels(scene, alike);
            for (Actor* other : alike)
                taken.insert(plannedLabel(*other).toCaseFolded());
        }
        ++number;
        while (!stencil->widths.isEmpty() && taken.contains(stencil->with(number).toCaseFolded()))
            ++number;
        for (int stride = 1; probed.contains(part) && stride < 1'000'000; stride *= 2) {
            const QString label = stencil->with(number);
            const Actors holders = co_await withLabelPart(scene, label);
            if (holders.empty())
                break;
            number += stride;
        }
        labels += stencil->with(number);
    }
    co_return labels;
}

} // namespace callsheet::level
