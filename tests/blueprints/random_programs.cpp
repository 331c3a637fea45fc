#include "tests/blueprints/random_programs.h"

#include <QProcess>
#include <gmock/gmock.h>

#include <random>

namespace callsheet::test {
namespace {

/// In a pattern, `$i`, `$f`, `$b`, `$s`, `$v` and `$l` stand for an expression that is an int, a float, a bool, a
/// string, a vector or a list of ints, and `$I`, `$F` and `$B` for one that holds no quotes.
const QHash<QChar, QStringList> simplePatterns{
    {'i', {"Count", "Score", "0", "1", "2", "3", "7", "-2", "len(Items)", "Three[1]", "Three[-1]"}},
    {'f', {"Speed", "0.5", "1.25", "-2.0", "3.0", "Place.x", "Place.z"}},
    {'b', {"Ready", "Ready", "True", "False", "Count > 2", "Score % 2 == 0"}},
    {'s', {"Word", R"("a")", R"("bc")", R"("A")", R"("x{y}")"}},
    {'v', {"Place", "Vector(1, 2, 3)", "Vector(0.5, 0, -1)"}},
    {'l', {"Items", "Three", "[4, 5]"}}};

const QHash<QChar, QStringList> compoundPatterns{
    {'i',
     {"($i + $i)", "($i - $i)", "($i * $i)", "($i // 2)", "($i // -3)", "($i % 3)", "(-$i)", "abs($i)", "min($i, $i)",
      "max($i, $i)", "clamp($i, -2, 5)", "floor($f)", "int($f)", "round($f)", "len($s)", "len($l)",
      "($i if $b else $i)", "Three[abs($i) % 3]", "(Items[3] if len(Items) > 3 else $i)"}},
    {'f',
     {"($f + $f)", "($f - $i)", "($i * $f)", "($f * 0.5)", "($i / 4)", "($f / 2)", "float($i)", "abs($f)", "(-$f)",
      "min($f, $f)", "clamp($f, -1.0, 4.0)", "lerp($f, $f, 0.5)", "($f if $b else $f)", "$v.y"}},
    {'b',
     {"($i < $i)", "($i >= $i)", "($i == $i)", "($i != $i)", "($f > $f)", "($i <= $f)", "($s == $s)", "($s != $s)",
      "($b and $b)", "($b or $b)", "($b and $b or $b)", "(not $b)", "(($b) == ($b))", "($i in $l)", "($i not in Items)",
      "(len(Items) > 3 and Items[3] > $i)", "($i < $i <= $i)"}},
    {'s', {"($s + $s)", "str($i)", "str($f)", R"(f"{$I}/{$F}")", R"(f"<{$B}>")", "($s if $b else $s)"}},
    {'v', {"($v + $v)", "($v - $v)", "($v * $f)", "Vector($f, $i, 1)"}},
    {'l', {"[$i, $i]", "[$i, 1, $i]"}}};

const QStringList plainStatements{"Count = $i",
                                  "Count += $i",
                                  "Score -= $i",
                                  "Score = $i % 7",
                                  "Speed = $f",
                                  "Speed *= 0.5",
                                  "Ready = $b",
                                  "Ready = not Ready",
                                  "Word = $s",
                                  "Place = $v",
                                  "Place.x = $f",
                                  "Items.append($i)",
                                  "Items.remove($i)",
                                  "Items = $l",
                                  "Three[1] = $i",
                                  "Three[abs($i) % 3] = $i",
                                  "Count, Score = Score, $i",
                                  "Count = Score = $i",
                                  "Place.z += $f",
                                  "Word += $s",
                                  "Three[abs(Count) % 3] += $i",
                                  "PrintString($s)",
                                  "PrintString(str($i))",
                                  "PrintString(str($b))",
                                  "PrintString(str($f))"};

const QHash<QChar, QString> typeWords{{'i', "int"}, {'f', "float"}, {'b', "bool"}, {'s', "string"}, {'v', "Vector"}};

class ProgramWriter {
public:
    explicit ProgramWriter(unsigned seed) : m_random(seed) {}

    QString program() {
        for (int count = pick(4); count > 0; --count)
            addFunction();
        m_scope = {.mayWait = pick(3) == 0};
        m_lines += "def BeginPlay():";
        addBlock(1, 3 + pick(3));
        m_lines += R"(    PrintString(f"{Count} {Score} {Speed} {Ready} {Word} {Place.x} {len(Items)} {Three[1]}"))";
        return m_lines.join('\n') + '\n';
    }

private:
    struct Local {
        QString name;
        QChar type;
        bool isAssignable = false;
    };
    struct Function {
        QString call;
        QChar result;
    };
    struct Scope {
        std::vector<Local> locals;
        /// Null for a `def` without a result.
        QChar result;
        bool mayWait = false;
        int loops = 0;
    };

    int pick(qsizetype count) { return static_cast<int>(m_random() % count); }
    QString oneOf(const QStringList& choices) { return choices[pick(choices.size())]; }
    QChar anyType() { return QString("iiifbsvl")[pick(8)]; }
    QString newName() { return "v" + QString::number(++m_names); }

    QString filled(const QString& pattern, int depth) {
        QString text;
        for (qsizetype index = 0; index < pattern.size(); ++index) {
            if (pattern[index] != '$') {
                text += pattern[index];
                continue;
            }
            const QChar type = pattern[++index];
            QString part = expression(type.toLower(), depth);
            while (type.isUpper() && part.contains('"'))
                part = expression(type.toLower(), 0);
            text += part;
        }
        return text;
    }

    QString expression(QChar type, int depth) {
        QStringList own;
        if (depth <= 0 || pick(4) == 0) {
            for (const Local& local : m_scope.locals)
                if (local.type == type)
                    own += local.name;
            return oneOf(own.isEmpty() || pick(2) == 0 ? simplePatterns[type] : own);
        }
        for (const Function& function : m_functions)
            if (function.result == type)
                own += function.call;
        return filled(oneOf(own.isEmpty() || pick(5) > 1 ? compoundPatterns[type] : own), depth - 1);
    }

    void add(int level, const QString& pattern) {
        m_lines += QString(4 * qsizetype(level), ' ') + filled(pattern, pick(3));
    }

    void addFunction() {
        const QString name = "Step" + QString(QChar('A' + static_cast<int>(m_functions.size())));
        m_scope = {.result = QString("iibbfs ")[pick(7)]};
        if (m_scope.result == ' ')
            m_scope.result = QChar();
        QStringList parameters;
        QStringList arguments;
        for (int count = pick(3); count > 0; --count) {
            const Local parameter{newName(), QString("iifbs")[pick(5)], true};
            m_scope.locals.push_back(parameter);
            parameters += parameter.name + ": " + typeWords[parameter.type];
            arguments += '$' + QString(parameter.type);
        }
        const QChar result = m_scope.result;
        m_lines += QString("def %1(%2)%3:")
                       .arg(name, parameters.join(", "), result.isNull() ? "" : " -> " + typeWords[result]);
        add(1, "PrintString(\"" + name + "\")");
        add(1, oneOf({"Count += 1", "Score += 2", "Ready = not Ready", "Speed += 0.5", "Three[1] += 1",
                      "Items.append(2)", "Place.x += 1"}));
        addBlock(2, pick(3), 1);
        if (!result.isNull())
            addReturn(1);
        m_lines += QString();
        m_functions.push_back({name + '(' + arguments.join(", ") + ')', result});
    }

    void addPrint(int level, const Local& local) {
        const QString shown = local.type == 'l' ? "len(%1)" : local.type == 'v' ? "%1.x" : "%1";
        add(level, "PrintString(str(" + shown.arg(local.name) + "))");
    }

    void addReturn(int level) { add(level, m_scope.result.isNull() ? "return" : "return $" + QString(m_scope.result)); }

    /// `depth` limits the nesting, and `level` is the indentation.
    void addBlock(int depth, int statements, int level = 1) {
        const size_t outer = m_scope.locals.size();
        for (; statements > 0; --statements)
            addStatement(depth, level);
        // A local that nothing reads is refused.
        for (size_t index = outer; index < m_scope.locals.size(); ++index)
            addPrint(level, m_scope.locals[index]);
        m_scope.locals.resize(outer);
    }

    void addBranches(int depth, int level) {
        for (const char* head : {"if $b:", "elif $b:", "else:"}) {
            if (head[0] == 'e' && pick(2) == 0)
                continue;
            add(level, head);
            addBlock(depth + 1, 1 + pick(2), level + 1);
            const int jump = pick(m_scope.loops > 0 ? 5 : 10);
            if (jump == 0)
                addReturn(level + 1);
            else if (jump < 3 && m_scope.loops > 0)
                add(level + 1, jump == 1 ? "break" : "continue");
        }
    }

    void addMatch(int depth, int level) {
        add(level, "match $i % 3:");
        for (const char* head : {"case 0:", "case 2:", "case _:"}) {
            add(level + 1, head);
            addBlock(depth + 1, 1, level + 2);
            if (pick(4) == 0)
                return;
        }
    }

    void addLoop(int depth, int level) {
        const size_t outer = m_scope.locals.size();
        const QString name = newName();
        const int kind = pick(6);
        if (kind < 4) {
            const QString index = kind == 3 ? newName() : QString();
            const QString list = oneOf({"Three", "[$i, $i]", "[2, 4, 6]"});
            add(level, kind == 3   ? QString("for %1, %2 in enumerate(%3):").arg(index, name, list)
                       : kind == 2 ? QString("for %1 in %2:").arg(name, list)
                                   : QString("for %1 in range(%2):")
                                         .arg(name, oneOf({"3", "1, 4", "$i % 4", "-1, Count % 3", "4, $i % 3, -2"})));
            if (kind == 3)
                m_scope.locals.push_back({index, 'i'});
        } else {
            add(level, name + " = 0");
            add(level, kind == 4 ? "while " + name + " < 3 and $b:" : "while True:");
            add(level + 1, name + " += 1");
            if (kind == 5) {
                add(level + 1, "if " + name + " > 2:");
                add(level + 2, "break");
            }
        }
        m_scope.locals.push_back({name, 'i'});
        ++m_scope.loops;
        addBlock(depth + 1, 1 + pick(3), level + 1);
        --m_scope.loops;
        m_scope.locals.resize(outer);
    }

    void addStatement(int depth, int level) {
        constexpr int deepest = 3;
        const int kind = pick(depth > deepest ? 8 : 13);
        const Local known = m_scope.locals.empty() ? Local() : m_scope.locals[pick(std::ssize(m_scope.locals))];
        if (kind > 10) {
            addLoop(depth, level);
        } else if (kind == 10 && pick(2) == 0) {
            addMatch(depth, level);
        } else if (kind > 7) {
            addBranches(depth, level);
        } else if (kind == 0) {
            const Local local{newName(), anyType(), true};
            add(level, local.name + " = $" + local.type);
            m_scope.locals.push_back(local);
        } else if (kind == 1 && known.isAssignable) {
            add(level, known.name + (known.type == 'l' ? ".append($i)" : " = $" + QString(known.type)));
            addPrint(level, known);
        } else if (kind == 2 && !m_functions.empty()) {
            add(level, m_functions[pick(std::ssize(m_functions))].call);
        } else if (kind == 3 && m_scope.mayWait) {
            add(level, "Delay(0.01)");
        } else {
            add(level, oneOf(plainStatements));
        }
    }

    std::mt19937 m_random;
    QStringList m_lines;
    std::vector<Function> m_functions;
    Scope m_scope;
    int m_names = 0;
};

} // namespace

Json programMembers() {
    return {{"Count", 2},  {"Score", -3},        {"Speed", 1.5},       {"Ready", true},
            {"Word", "w"}, {"Items", {1, 2, 3}}, {"Three", {5, 0, 2}}, {"Place", {{"x", 1.0}, {"y", 2.0}, {"z", 0.5}}}};
}

Json programVariables() {
    Json variables;
    const Json members = programMembers();
    for (const auto& [name, value] : fieldsOf(members)) {
        const char* type = value.is_array()          ? "list[int]"
                           : value.is_object()       ? "Vector"
                           : value.is_string()       ? "string"
                           : value.is_boolean()      ? "bool"
                           : value.is_number_float() ? "float"
                                                     : "int";
        variables.push_back(
            {{"name", name}, {"type", type}, {"default", value.is_string() ? textOf(value) : toText(value)}});
    }
    return variables;
}

QString randomProgram(unsigned seed) {
    return ProgramWriter(seed).program();
}

std::vector<std::optional<QStringList>> printedByPython(const QStringList& programs) {
    Json input = Json::array();
    for (const QString& logic : programs)
        input.push_back({{"members", programMembers()}, {"logic", logic}});
    QProcess python;
    python.start("python3", {"-B", CALLSHEET_TESTS_FOLDER "/blueprints/random_programs.py"});
    python.write(toBytes(input));
    python.closeWriteChannel();
    python.waitForFinished(-1);
    EXPECT_EQ(python.readAllStandardError().toStdString(), "");
    const Json output = parseJson(python.readAllStandardOutput()).value_or(Json());
    std::vector<std::optional<QStringList>> printed;
    for (const Json& lines : listOf(output))
        printed.push_back(lines.is_array() ? std::optional(textsOf(lines)) : std::nullopt);
    return printed;
}

} // namespace callsheet::test
