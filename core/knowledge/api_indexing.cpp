#include "core/knowledge/api_indexing.h"

#include "core/base/text.h"
#include "core/knowledge/class_page.h"
#include "core/knowledge/stub_reader.h"
#include "core/knowledge/words.h"

#include <QFileInfo>
#include <QTextStream>

namespace callsheet::knowledge {
namespace {

class ApiWriter {
public:
    explicit ApiWriter(Database& database) : m_database(database) {}

    Result<> write(const ApiEntries& entries) {
        // The start of a description says what a thing is for; the rest would only blur the search.
        constexpr qsizetype searchedLength = 240;
        Rows rows;
        Rows words;
        for (const ApiEntry& entry : entries) {
            m_hasClass = m_hasClass || entry.kind == ApiKind::Class;
            rows.push_back({++m_lastId, entry.owner.isEmpty() ? "" : entry.owner, entry.name, folded(entry.name),
                            static_cast<int>(entry.kind), entry.signature, entry.text, entry.onClass});
            if (!entry.name.startsWith('_'))
                words.push_back(
                    {m_lastId, spacedName(entry.name), spacedName(entry.owner), entry.text.left(searchedLength)});
        }
        return m_database.runEach("INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows).and_then([&] {
            return m_database.runEach("INSERT INTO words (rowid, name, owner, text) VALUES (?, ?, ?, ?)", words);
        });
    }

    Result<> finish(bool fromStub) {
        for (const char* statement :
             {"CREATE INDEX entry_by_owner ON entry (owner, name)", "CREATE INDEX entry_by_name ON entry (folded)"})
            if (const auto done = m_database.run(statement); !done)
                return fail(done.error());
        return m_database.runEach("INSERT INTO source VALUES (?)", {{fromStub}});
    }

    [[nodiscard]] bool hasClass() const { return m_hasClass; }

private:
    Database& m_database;
    qint64 m_lastId = 0;
    bool m_hasClass = false;
};

Result<> indexStub(ApiWriter& writer, const QString& path, const Advance& advance) {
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
            if (auto written = writer.write(reader.take()).and_then([&] { return advance(counted - before); });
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

Result<> fillApiIndex(Database& database, const SourceFiles& files, const Advance& advance) {
    const bool fromStub = files.size() == 1 && QFileInfo(files[0].path).suffix().startsWith("py", Qt::CaseInsensitive);
    ApiWriter writer(database);
    for (const SourceFile& file : files) {
        const auto indexPage = [&](const QStringList& lines) {
            return writer.write(readClassPage(lines)).and_then([&] { return advance(file.size); });
        };
        if (auto done = fromStub ? indexStub(writer, file.path, advance) : readLines(file.path).and_then(indexPage);
            !done)
            return done;
    }
    if (!writer.hasClass())
        return fail(QObject::tr("No classes were found in %1. Choose the editor's unreal.py, or a folder of Markdown "
                                "pages that each have a class's name as their title.")
                        .arg(files.size() == 1 ? files[0].path : QObject::tr("the folder of class pages")));
    return writer.finish(fromStub);
}

} // namespace

const IndexRecipe& apiRecipe() {
    static const IndexRecipe recipe{
        .name = "api",
        .schema = {"CREATE TABLE entry (id INTEGER PRIMARY KEY, owner, name, folded, kind, signature, text, on_class)",
                   "CREATE VIRTUAL TABLE words USING fts5(name, owner, text, content='', tokenize='porter unicode61')",
                   "CREATE TABLE source (is_stub)"},
        .fill = fillApiIndex};
    return recipe;
}

} // namespace callsheet::knowledge
