#include "core/mapping/RowConverter.h"
#include "core/mapping/SeenValues.h"
#include "core/mapping/Spelling.h"
#include "core/model/Text.h"
#include "tests/mapping/Rehearsal.h"
#include "tests/support/TestMain.h"

#include <random>

namespace rowferry::test {

class ConversionTest : public QObject
{
    Q_OBJECT

    using Kind = ColumnType::Kind;

    std::optional<RowConverter> m_converter; // The latest batch points into it.

    RowBatch convertOne(const Cell& cell, const ColumnType& type, const ColumnMapping& mapping,
                        const QString& zone = {})
    {
        Plan plan{.fileColumns = {"v"}, .table = {.columns = {Column{.name = "v", .type = type}}}};
        plan.settled.reading.timeZone = zone;
        plan.columns.append(PlannedColumn{.sourceIndexes = {0}, .mapping = mapping, .type = type});
        return m_converter.emplace(plan, QDateTime()).convert({.width = 1, .cells = {cell}, .lines = {2}});
    }

    static QString resultOf(const RowBatch& batch)
    {
        return batch.problems.empty() ? displayText(batch.values[0]) : '<' + batch.problems.at(0).reason + '>';
    }

    // `steps` are transforms, and rules after a "?".
    static ColumnMapping mappingOf(const QStringList& steps)
    {
        ColumnMapping mapping{.column = "v", .decimalMark = DecimalMark::Point};
        for (const QString& step : steps) {
            if (step.startsWith('?'))
                mapping.rules.append(parseRule(step.mid(1)));
            else
                mapping.transforms.append(parseTransform(step));
        }
        return mapping;
    }

private slots:
    void convertsExactly_data()
    {
        QTest::addColumn<ColumnType>("type");
        QTest::addColumn<QStringList>("steps");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("result");
        int number = 0;
        const auto rows = [&](const ColumnType& type, const QStringList& steps,
                              std::initializer_list<std::pair<QByteArray, const char*>> cases) {
            for (const auto& [text, result] : cases)
                QTest::addRow("%d %s", ++number, text.constData()) << type << steps << text << result;
        };
        const ColumnType money{.kind = Kind::Decimal, .precision = 6, .scale = 2};
        const ColumnType text3{.maxCharacters = 3};
        const ColumnType seconds{.kind = Kind::Timestamp, .scale = 0};

        rows({.kind = Kind::Integer, .minimum = 0, .maximum = 255}, {},
             {{" 007 ", "7"},
              {"12.0", "12"},
              {"1e2", "100"},
              {"1.5", "<Not a whole number>"},
              {"256", "<Out of range>"},
              {"-1", "<Out of range>"},
              {"yes", "<Not a number>"},
              {"1,5", "<Another decimal mark>"}});
        rows({.kind = Kind::Integer, .takesBooleans = true}, {}, {{"YES", "1"}, {"5", "5"}});
        rows(money, {},
             {{"5", "5.00"},
              {"-1.5", "-1.50"},
              {"1.500", "1.50"},
              {"-0.00", "0.00"},
              {"$9,999.99", "9999.99"},
              {"1.005", "<Too many decimals>"},
              {"10000", "<Out of range>"}});
        rows(money, {"round"}, {{"1.005", "1.01"}, {"9999.995", "<Out of range>"}});
        rows({.kind = Kind::Decimal, .precision = 2, .scale = 2}, {}, {{"0.5", "0.50"}, {"1", "<Out of range>"}});
        rows({.kind = Kind::Decimal}, {}, {{"1.50", "1.50"}, {"12", "12"}, {"1e-3", "0.001"}});
        rows({.kind = Kind::Decimal, .storedAsDouble = true}, {},
             {{"9007199254740993", "9007199254740993"}, {"0.1", "0.1"}, {"12345678901234567.89", "<Too many digits>"}});
        rows({Kind::Float}, {},
             {{"0.1", "0.1"},
              {"9007199254740993", "<Too many digits>"},
              {"1e999", "<Out of range>"},
              {"NaN", "<Not a number>"}});
        rows({.kind = Kind::Float, .singlePrecision = true}, {}, {{"0.5", "0.5"}, {"16777217", "<Too many digits>"}});
        rows({.kind = Kind::Float, .singlePrecision = true}, {"round"}, {{"16777217", "16777216"}});
        rows({Kind::Boolean}, {}, {{"False", "0"}, {"1", "1"}, {"2", "<Not yes or no>"}});
        rows({Kind::Date}, {},
             {{"45322", "2024-01-31"},
              {"2024-01-31 00:00", "2024-01-31"},
              {"31/01/2024", "2024-01-31"},
              {"04/06/2023", "<Unclear date>"},
              {"2024-01-31 10:30", "<Has a time of day>"},
              {"2023-02-29", "<No such day>"},
              {"10:30", "<Not a date>"}});
        rows({Kind::Time}, {},
             {{"2:30 pm", "14:30:00"}, {"2024-01-31 10:30", "<Not a time>"}, {"10:30:00+02:00", "<Not a time>"}});
        rows({Kind::Timestamp}, {},
             {{"2024-01-31T10:30:00", "2024-01-31 10:30:00"},
              {"2024-01-31", "2024-01-31 00:00:00"},
              {"2024-01-01T00:30:00.5+02:00", "2023-12-31 22:30:00.500000"},
              {"2024-01-31 10:30:00.1234567", "<Too many decimals>"},
              {"9999-12-31T23:00-05:00", "<Out of range>"}});
        rows(seconds, {}, {{"2024-01-31 10:30:00.5", "<Too many decimals>"}});
        rows(seconds, {"round"}, {{"2024-01-31 23:59:59.5", "2024-02-01 00:00:00"}});
        rows(text3, {}, {{"ñ🙂ü", "ñ🙂ü"}, {"\u00A0oak ", "oak"}, {"elms", "<Too long>"}});
        rows({.maxBytes = 3}, {"truncate"}, {{"éé", "é"}});
        rows({.refusesNul = true}, {}, {{QByteArray("a\0b", 3), "<Has a NUL character>"}});
        rows({.members = {"s", "m"}}, {}, {{"m", "m"}, {"M", "<Not one of the choices>"}});
        rows({.members = {"s", "m", "l"}, .listsMembers = true}, {},
             {{"l, s", "s,l"}, {"s,3", "<Not one of the choices>"}});
        rows({.maxBytes = 2, .needsAllBytes = true}, {}, {{"é", "é"}, {"e", "<Too short>"}});
        rows({.kind = Kind::Integer, .minimum = 0, .takes64UnsignedBits = true}, {},
             {{"18,446,744,073,709,551,615", "18446744073709551615"},
              {"18446744073709551616", "<Out of range>"},
              {"-1", "<Out of range>"}});

        rows(text3, {"truncate", "upper"}, {{"añejo", "AÑE"}, {"maß", "<Too long>"}});
        rows({}, {"replace:-|", "lower", "default:none"}, {{"A-B-É", "abé"}, {"--", "none"}, {"", "none"}});
        rows({Kind::Integer}, {R"(extract:(\d+) kg)"},
             {{"net 25 kg", "25"}, {"25 lb", "<Nothing to extract>"}, {"", ""}});
        rows({Kind::Date}, {"date:DDMMYYYY"}, {{"04062023", "2023-06-04"}, {"2023-06-04", "<Not a date>"}});

        rows({}, {"?required"}, {{" ", "<Empty>"}});
        rows({}, {"?email"},
             {{"o'c+x@mail.example.org", "o'c+x@mail.example.org"},
              {"", ""},
              {"a@b", "<Not an email address>"},
              {"a..b@example.com", "<Not an email address>"},
              {"a b@example.com", "<Not an email address>"},
              {"a@example.com,b@example.com", "<Not an email address>"}});
        rows({}, {"?url"},
             {{"https://example.com:8080/a?b", "https://example.com:8080/a?b"},
              {"example.com", "<Not a web address>"},
              {"http://", "<Not a web address>"}});
        rows({}, {"?pattern:[A-Z][0-9]+", "?max-length:3"},
             {{"A12", "A12"}, {"A1x", "<Does not fit the pattern>"}, {"A123", "<Too long>"}});
        rows({Kind::Integer}, {"?one-of:1|2"}, {{"2.0", "2"}, {"3", "<Not one of the choices>"}});
        rows(money, {"?min:0.1", "?max:10"}, {{"0.10", "0.10"}, {"0.09", "<Too small>"}, {"10.01", "<Too large>"}});
        rows({}, {"?max:10"}, {{"9", "9"}, {"nine", "<Cannot be compared>"}});
        rows(seconds, {"?max:2024-12-31"}, {{"2024-12-31 23:00", "2024-12-31 23:00:00"}, {"2025-01-01", "<Too late>"}});
    }

    void convertsExactly()
    {
        QFETCH(ColumnType, type);
        QFETCH(QStringList, steps);
        QFETCH(QByteArray, text);
        QTEST(resultOf(convertOne(Cell::of(Cell::Kind::Bare, toView(text)), type, mappingOf(steps))), "result");
    }

    void readsWorkbookNumbersAsShown()
    {
        const auto convert = [this](const char* text, const ColumnType& type) {
            return resultOf(
                convertOne(Cell::of(Cell::Kind::SheetNumber, text), type, {.decimalMark = DecimalMark::Comma}));
        };
        QCOMPARE(convert("0.30000000000000004", {.kind = Kind::Decimal, .scale = 2}), "0.30");
        QCOMPARE(convert("0.30000000000000004", {Kind::Float}), "0.30000000000000004");
        QCOMPARE(convert("1.1000000000000001E-3", {}), "0.0011");
        QCOMPARE(convert("1234567890123456", {Kind::Integer}), "1234567890123456");
        QCOMPARE(convert("1.234", {Kind::Float}), "1.234");
        QCOMPARE(convert("00731", {}), "00731");
    }

    void crossesZonesOnlyWhereOneSideHasOne()
    {
        const auto convert = [this](const char* text, bool zoned) {
            const ColumnType type{.kind = Kind::Timestamp, .zoned = zoned};
            return resultOf(convertOne(Cell::of(Cell::Kind::Bare, text), type, {}, "Europe/Berlin"));
        };
        QCOMPARE(convert("2023-03-26 02:30:00", false), "2023-03-26 02:30:00");
        QCOMPARE(convert("2023-03-26 02:30:00", true), "<Clock change>");
        QCOMPARE(convert("2023-07-01 12:00:00", true), "2023-07-01 10:00:00");
        QCOMPARE(convert("2023-07-01T12:00:00Z", false), "2023-07-01 14:00:00");
        QCOMPARE(convert("2023-10-29T00:30:00Z", false), "<Clock change>");
        QCOMPARE(convert("2023-10-29T00:30:00Z", true), "2023-10-29 00:30:00");
    }

    void countsTidyingAndNamesTheValue()
    {
        const RowBatch tidied = convertOne(Cell::of(Cell::Kind::Bare, " 00731"), {Kind::Integer}, {});
        QCOMPARE(tidied.tidying.trimmedValues, 1);
        QCOMPARE(tidied.tidying.numbersWithLeadingZeros, 1);
        const Problem problem = convertOne(Cell::of(Cell::Kind::Bare, "call us"), {Kind::Decimal}, {}).problems.at(0);
        QCOMPARE(problem.message, "\"call us\" is not a number. Enter one, such as 12.50.");
        QCOMPARE(problem.columnIndex, 0);
    }

    void tellsEmptyCellsApart()
    {
        Rehearsal rehearsal("CREATE TABLE t (id {id}, note TEXT, n INTEGER, kept INTEGER, must TEXT NOT NULL)",
                            "id,note,n,kept,must\n,,,,x\n1,\"\",\"\",\"\",\" y \"\n2,NA,NA,NA,z\n3,,,,\n");
        rehearsal.profile.reading.nullTexts = {"NA"};
        rehearsal.profile.mapping("kept").keepIfBlank = true;
        QCOMPARE(rehearsal.rows(),
                 QStringList({"<absent>|<null>|<null>|<absent>|x", "1||<null>|<absent>| y ",
                              "2|<null>|<null>|<absent>|z", "<Empty>"}));
    }

    void joinsSubstitutesFiltersAndStamps()
    {
        Rehearsal rehearsal(
            "CREATE TABLE t (name TEXT, active BOOLEAN, rate REAL, created_at DATETIME, updated_at DATE)",
            "first;last;active;state\nAna;Roy;JA;new\n;Oak;n;old\nBen;Elm;?;gone\nCy;Yew;?;new\n");
        rehearsal.profile.columns = {{.column = "name", .sources = {"last", "first"}, .joiner = ", "},
                                     {.column = "active", .valueTable = {{"ja", "true"}, {"N", "false"}}},
                                     {.column = "rate", .fixedValue = "1.250"}};
        rehearsal.profile.reading.decimalMark = DecimalMark::Comma;
        rehearsal.profile.reading.timeZone = "Asia/Tokyo";
        rehearsal.profile.filters = {{"State", "new"}, {"state", "old"}};
        QCOMPARE(rehearsal.rows(),
                 QStringList({"Roy, Ana|1|1.25|2024-05-06 07:08:09|2024-05-06",
                              "Oak|0|1.25|2024-05-06 07:08:09|2024-05-06", "<skipped>", "<Not yes or no>"}));
    }

    void aDefaultLeavesAnAbsentKeyAloneInAnUpdate()
    {
        Rehearsal rehearsal("CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT)", R"([{"id":1,"v":null},{"id":2}])",
                            "in.json");
        rehearsal.profile.mapping("v").transforms = {parseTransform("default:x")};
        QCOMPARE(rehearsal.rows(), QStringList({"1|x", "2|x"}));
        rehearsal.profile.mode = Mode::Update;
        QCOMPARE(rehearsal.rows(), QStringList({"1|x", "2|<absent>"}));
    }

    void aRejectedRowClaimsNoUniqueValue()
    {
        Rehearsal rehearsal("CREATE TABLE t (a TEXT, b INTEGER)", "a,b\nx,bad\nx,1\ny,01\ny,2\nx,3\n,4\n,5\n");
        for (const char* column : {"a", "b"})
            rehearsal.profile.mapping(column).rules = {{Rule::Kind::Unique}};
        QCOMPARE(rehearsal.rows(),
                 QStringList(
                     {"<Not a number>", "x|1", "<Repeated value>", "y|2", "<Repeated value>", "<null>|4", "<null>|5"}));
    }

    void seenValuesStayExactOnDisk()
    {
        SeenValues seen({.recentValues = 700, .logBytes = 1000, .filterWords = 64});
        std::map<std::string, qint64> model;
        std::mt19937 random(1);
        for (qint64 line = 1; line <= 50'000; ++line) {
            const std::string value = std::string(random() % 3 == 0 ? 40 : 0, 'x') + std::to_string(random() % 30'000);
            const auto [first, isNew] = model.try_emplace(value, line);
            QCOMPARE(seen.lineOf(value), isNew ? std::nullopt : std::optional(first->second));
            if (isNew)
                seen.add(value, line);
        }
    }
};

ROWFERRY_TEST(ConversionTest);

} // namespace rowferry::test

#include "ConversionTest.moc"
