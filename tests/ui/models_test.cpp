#include "core/schema/plain_schema.h"
#include "tests/support/environment.h"
#include "ui/panels/log_model.h"
#include "ui/widgets/json/json_model.h"
#include "ui/widgets/json/schema_form.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>

namespace callsheet::test {
namespace {

TEST(JsonTree, KeepsQtsContractAndUnfoldsTextIntoLines) {
    ui::JsonModel model;
    const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    const Json value = {{"list", Json::array_t(450, 1)}, {"text", "one\n\n" + QString("ñ").repeated(100)}};
    model.setSections({{"Result", std::make_shared<const Json>(value)}});
    model.fetchMore(model.index(0, 0));
    const QModelIndex text = model.index(1, 0, model.index(0, 0));
    model.fetchMore(text);
    ASSERT_EQ(model.rowCount(text), 4);
    EXPECT_EQ(model.index(2, 1, text).data().toString() + model.index(3, 1, text).data().toString(),
              QString("ñ").repeated(100));
    EXPECT_EQ(model.textOfRow(text), textAt(value, "text"));
}

TEST(JsonTree, AHugeListMakesOnlyAFewRowsAtATime) {
    ui::JsonModel model;
    Json list = Json::array_t(500'000, "item");
    list.back() = "last";
    model.setSections({{"Result", std::make_shared<const Json>(list)}});
    QModelIndex index = model.index(0, 0);
    while (model.hasChildren(index)) {
        model.fetchMore(index);
        EXPECT_LE(model.rowCount(index), 200);
        index = model.index(model.rowCount(index) - 1, 0, index);
    }
    EXPECT_EQ(index.data(), "499999");
    EXPECT_EQ(model.textOfRow(index), "last");
}

TEST(Log, IsBoundedAndCountsPollingOnOneRow) {
    ui::LogModel log;
    const QAbstractItemModelTester tester(&log, QAbstractItemModelTester::FailureReportingMode::Fatal);
    for (int count = 0; count < 3; ++count)
        log.add({.request = R"({"id":1,"jsonrpc":"2.0","method":"ping"})"});
    EXPECT_EQ(log.index(0, 0).data(), "ping ×3");
    for (size_t count = 0; count < ui::LogModel::mostRows + 5; ++count)
        log.add({.target = "POST /models/m:streamGenerateContent"});
    EXPECT_EQ(log.rowCount(), ui::LogModel::mostRows);
}

TEST(SchemaForm, LeavesOutWhatIsOptionalAndEmptyAndNamesABadField) {
    const Json schema = plainSchema(json(
        R"({"type":"object","required":["name","tags"],"properties":{"name":{"type":"string"},"tags":{"type":"array"},
        "snap":{"type":"boolean"},"note":{"type":"string"},"at":{"type":"object","required":["x"],"properties":{"x":{"type":"number"}}}}})"));
    const ui::SchemaForm form(schema, {});
    EXPECT_EQ(form.value().value(), json(R"({"name":"","tags":[]})"));
    form.findChild<QComboBox*>("field snap")->setCurrentText("false");
    form.findChild<QLineEdit*>("field at.x")->setText("1,5");
    EXPECT_THAT(form.value().error().message, Says("At › X must be a number"));
    form.findChild<QLineEdit*>("field at.x")->setText(" 1.5");
    EXPECT_EQ(form.value().value(), json(R"({"name":"","tags":[],"snap":false,"at":{"x":1.5}})"));
    EXPECT_EQ(ui::SchemaForm(schema, *form.value()).value().value(), *form.value());
}

} // namespace
} // namespace callsheet::test
