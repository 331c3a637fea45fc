#include "core/knowledge/api/api_indexing.h"

#include "core/base/text.h"
#include "core/knowledge/api/api_words.h"
#include "core/knowledge/api/class_page.h"
#include "core/knowledge/api/stub_reader.h"

#include <QFileInfo>
#include <QTextStream>
#include <unordered_set>

namespace callsheet::knowledge {
namespace {

class ApiWriter {
public:
    explicit ApiWriter(Database& database) : m_database(database) {}

    Result<> write(const ApiEntries& entries) {
        Rows rows;
        for (const ApiEntry& entry : entries) {
            m_priors.learn(entry);
            m_classes += entry.kind == ApiKind::Class ? 1 : 0;
            m_members += entry.owner.isEmpty() ? 0 : 1;
            rows.push_back({entry.owner.isEmpty() ? "" : entry.owner, m_priors.baseOf(entry.owner), entry.name,
                            folded(entry.name), static_cast<int>(entry.kind), entry.signature, entry.text,
                            entry.onClass});
        }
        return m_database.runEach("INSERT INTO entry VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", rows);
    }

    /// A folder may hold a class's page twice, under two names.
    Result<> writePage(ApiEntries entries) {
        std::erase_if(entries, [this](const ApiEntry& entry) {
            const QString key = entry.dotted() + (entry.kind == ApiKind::EditorProperty ? " property" : "");
            return !m_onPages.insert(key.toStdString()).second;
        });
        return write(entries);
    }

    Result<> finish(bool fromStub, size_t files, const ReportBytesRead& reportBytesRead) {
        for (const char* statement :
             {"CREATE INDEX entry_by_owner ON entry (owner, name)", "CREATE INDEX entry_by_name ON entry (folded)"})
            if (const auto done = m_database.run(statement); !done)
                return fail(done.error());
        m_priors.rankClasses();
        const QVariantList source{fromStub, static_cast<qint64>(files), m_classes, m_members};
        return indexApiWords(m_database, m_priors, reportBytesRead).and_then([&] {
            return m_database.runEach("INSERT INTO source VALUES (?, ?, ?, ?)", {source});
        });
    }

    [[nodiscard]] bool hasClass() const { return m_classes > 0; }

private:
    Database& m_database;
    ApiPriors m_priors;
    std::unordered_set<std::string> m_onPages;
    qint64 m_classes = 0;
    qint64 m_members = 0;
};

QString wordTable(const char* name) {
    return QString("CREATE VIRTUAL TABLE %1 USING fts5(words, content='', columnsize=0, tokenize='porter unicode61')")
        .arg(name);
}

Result<> indexStub(ApiWriter& writer, const QString& path, const ReportBytesRead& reportBytesRead) {
    constexpr size_t batch = 1000;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(QObject::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    QTextStream stream(&file);
    StubReader reader;
    qint64 counted = 0;
    for (QString line; stream.readLineInto(&line);) {
        if (reader.pending() >= batch && !reader.inDocstring() && line.startsWith("class ")) {
            const qint64 before = std::exchange(counted, file.pos());
            if (auto written = writer.write(reader.take()).and_then([&] { return reportBytesRead(counted - before); });
                !written)
                return written;
        }
        reader.read(line);
    }
    if (reader.inDocstring())
        return fail(
            QObject::tr("%1 is cut short. The editor may still be writing it; if not, restart the editor.").arg(path));
    return writer.write(reader.take());
}

Result<> fillApiIndex(Database& database, const SourceFiles& files, const ReportBytesRead& reportBytesRead) {
    const bool fromStub = files.size() == 1 && QFileInfo(files[0].path).suffix().startsWith("py", Qt::CaseInsensitive);
    ApiWriter writer(database);
    for (const SourceFile& file : files) {
        const auto indexPage = [&](const QStringList& lines) {
            return writer.writePage(readClassPage(lines)).and_then([&] { return reportBytesRead(file.size); });
        };
        if (auto done =
                fromStub ? indexStub(writer, file.path, reportBytesRead) : readLines(file.path).and_then(indexPage);
            !done)
            return done;
    }
    if (!writer.hasClass())
        return fail(QObject::tr("No classes were found in %1. Choose the editor's unreal.py, or a folder of Markdown "
                                "pages that each have a class's name as their title.")
                        .arg(files.size() == 1 ? files[0].path : QObject::tr("the folder of class pages")));
    return writer.finish(fromStub, files.size(), reportBytesRead);
}

} // namespace

const IndexRecipe& apiRecipe() {
    static const IndexRecipe recipe{
        .name = "api",
        .schema =
            {("CREATE TABLE entry (id INTEGER PRIMARY KEY, owner, owner_base, name, folded, kind, signature, text, "
              "on_class)"),
             wordTable("name_words"), wordTable("owner_words"), wordTable("text_words"),
             "CREATE TABLE source (is_stub, files, classes, members)"},
        .revision = 3, // Raise it with any change to what is read, or to the priors.
        .fill = fillApiIndex};
    return recipe;
}

} // namespace callsheet::knowledge
