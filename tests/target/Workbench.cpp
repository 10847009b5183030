#include "tests/target/Workbench.h"

#include "core/target/odbc/OdbcDatabase.h"

namespace rowferry::test {

void addWays(const QList<Target>& targets)
{
    QTest::addColumn<Way>("way");
    for (const Target target : allTargets) {
        if (!targets.isEmpty() && !targets.contains(target))
            continue;
        QTest::addRow("%s", nameOf(target)) << Way{target, false};
        QTest::addRow("%s-portable", nameOf(target)) << Way{target, true};
    }
}

Cell::Cell(int integer)
    : Cell(qint64{integer})
{
}

Cell::Cell(qint64 integer)
    : value(Value::ofInteger(integer))
{
}

Cell::Cell(double real)
    : value(Value::ofReal(real))
{
}

Cell::Cell(const char* text)
    : text(text)
{
}

Cell::Cell(std::string text)
    : text(std::move(text))
{
}

Cell::Cell(std::nullptr_t)
    : value(Value::null())
{
}

Given::Given(std::initializer_list<std::vector<Cell>> rows)
{
    for (const std::vector<Cell>& cells : rows)
        add(cells);
}

void Given::add(const std::vector<Cell>& cells)
{
    std::vector<Value>& values = m_values.emplace_back();
    for (const Cell& cell : cells)
        values.push_back(cell.text ? Value::ofText(m_arena.keep(*cell.text)) : cell.value);
    m_rows.push_back(values.data());
}

Workbench::Workbench(Way way, const QString& sql)
    : way(way)
    , server(way.target)
{
    server.execute(sql);
    connect(server.connection());
}

void Workbench::connect(const Connection& connection, OpenOptions options)
{
    steps.reset();
    database.reset();
    options.portable = way.portable;
    if (way.target == Target::Odbc && way.portable) {
        Connection standard = connection;
        standard.database += ";BoolsAsChar=0";
        database = std::make_unique<OdbcDatabase>(standard, options, true);
    } else {
        database = Database::open(connection, options);
    }
    table = database->findTable("t").value();
    steps = database->steps(table);
    database->begin();
}

Fields Workbench::fields(const QString& names, int firstSlot) const
{
    Fields fields;
    for (const int index : columns(names))
        fields.push_back({index, firstSlot++});
    return fields;
}

std::vector<int> Workbench::columns(const QString& names) const
{
    std::vector<int> indexes;
    for (const QString& name : names.split(',', Qt::SkipEmptyParts))
        indexes.push_back(table.columnIndex(name).value());
    return indexes;
}

const Column& Workbench::column(const QString& name) const
{
    return table.columns[columns(name).front()];
}

StepResult Workbench::insert(const QString& names, Rows rows, std::vector<qint64>* newIds) const
{
    return steps->insert(fields(names), rows, newIds);
}

StepResult Workbench::update(const QString& key, const QString& changed, Rows rows) const
{
    const Fields keyFields = fields(key);
    return steps->update(keyFields, fields(changed, static_cast<int>(keyFields.size())), rows,
                         steps->fetch(keyFields, {}, rows).handles);
}

StepResult Workbench::remove(const QString& key, Rows rows) const
{
    return steps->remove(fields(key), rows, steps->fetch(fields(key), {}, rows).handles);
}

QStringList Workbench::fetch(const QString& key, const QString& names, Rows rows) const
{
    const Matches matches = steps->fetch(fields(key), columns(names), rows);
    QStringList lines;
    for (size_t index = 0; index < rows.size(); ++index) {
        QStringList values;
        for (const Value& value : std::span(matches.row(index), matches.width))
            values.append(value.isNull() ? "<null>" : displayText(value));
        lines.append(QStringList{"none", values.join('|'), "several"}.at(matches.counts[index]));
    }
    return lines;
}

std::map<size_t, Refusal> Workbench::insertWhatFits(const QString& names, Rows rows) const
{
    std::map<size_t, Refusal> refusals;
    for (size_t at = 0, count = rows.size(); at < rows.size();) {
        const StepResult result = insert(names, rows.subspan(at, count));
        at += result.done;
        if (result.suspects == 1)
            refusals[at++] = result.refusal.value();
        count = result.suspects > 1 ? result.suspects / 2 : rows.size() - at;
    }
    return refusals;
}

QStringList Workbench::committed(const QString& sql) const
{
    database->commit();
    QStringList rows = server.rows(sql);
    database->begin();
    return rows;
}

} // namespace rowferry::test
