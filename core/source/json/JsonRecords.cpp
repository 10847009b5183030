// Each record is a document of its own to simdjson, so one bad record spoils no other. Every value is visited, since
// On-Demand does not check what it skips, and numbers are taken as written: they never pass through a double.

#include "core/source/json/JsonRecords.h"

#include "core/model/Text.h"
#include "core/source/Limits.h"
#include "core/source/json/JsonWalker.h"
#include "core/source/nested/JsonText.h"

#include <simdjson.h>

namespace rowferry {

namespace {

namespace ondemand = simdjson::ondemand;
using JsonError = simdjson::error_code;
static_assert(CutRecords::padding >= simdjson::SIMDJSON_PADDING);

JsonShape shapeOfRecord(std::string_view record)
{
    if (record.front() == '{')
        return JsonShape::Objects;
    return record.front() == '[' ? JsonShape::Lists : JsonShape::Values;
}

std::string_view tokenOf(ondemand::value& value)
{
    std::string_view token = value.raw_json_token();
    while (!token.empty() && isMarkupSpace(token.back()))
        token.remove_suffix(1);
    return token;
}

template <typename Visit>
JsonError forEachMember(ondemand::value& value, Visit visit)
{
    ondemand::object object;
    if (const JsonError error = value.get_object().get(object))
        return error;
    for (auto member : object) {
        std::string_view key;
        if (const JsonError error = member.unescaped_key().get(key))
            return error;
        if (const JsonError error = visit(key, member.value_unsafe().value()))
            return error;
    }
    return simdjson::SUCCESS;
}

template <typename Visit>
JsonError forEachElement(ondemand::value& value, Visit visit)
{
    ondemand::array array;
    if (const JsonError error = value.get_array().get(array))
        return error;
    for (auto element : array) {
        if (const JsonError error = element.error())
            return error;
        if (const JsonError error = visit(element.value_unsafe()))
            return error;
    }
    return simdjson::SUCCESS;
}

class JsonRecordParser
{
public:
    JsonRecordParser(const JsonRecordRules& rules, const SharedRecords& records, const ColumnsByPath& columns)
        : m_rules(rules)
        , m_records(*records)
        , m_builder(columns, records, rules.input.file().name())
    {
    }

    RecordBatch run()
    {
        for (size_t index = 0; index < m_records.size(); ++index) {
            m_builder.beginRecord(index);
            try {
                readRecord(m_records.text(index));
            } catch (const Failure& failure) {
                m_builder.fail(failure);
            }
        }
        return m_builder.finish();
    }

private:
    void readRecord(std::string_view text)
    {
        const JsonError error = parse(text);
        if (error == simdjson::SUCCESS)
            return;
        if (error == simdjson::MEMALLOC)
            throw std::bad_alloc();
        if (error == simdjson::DEPTH_ERROR)
            throw m_builder.place().nestedTooDeeply();
        if (error == simdjson::UTF8_ERROR) {
            m_builder.rejectRecord(m_rules.input.undecodable());
        } else if (error == simdjson::STRING_ERROR) {
            m_builder.rejectRecord(
                {Tr::tr("Damaged text"), Tr::tr("A backslash in this record stands for no character. Correct it.")});
        } else if (m_rules.isLines) {
            m_builder.rejectRecord(
                {Tr::tr("Damaged line"), Tr::tr("\"%1\" is not valid JSON. Correct the line.").arg(excerpt(text))});
        } else {
            throw m_builder.place().damaged(Tr::tr("The record \"%1\" is not valid JSON.").arg(excerpt(text)));
        }
    }

    JsonError parse(std::string_view text)
    {
        const JsonShape shape = shapeOfRecord(text);
        // simdjson reads a value that stands alone differently, so it goes into a list.
        const std::string_view json = shape == JsonShape::Values ? inList(text) : text;
        ondemand::document document;
        if (const JsonError error =
                m_parser.iterate(json.data(), json.size(), json.size() + CutRecords::padding).get(document))
            return error;
        ondemand::value value;
        if (const JsonError error = document.get_value().get(value))
            return error;

        m_cells.clear();
        const bool readsFields = shape == JsonShape::Objects && shape == m_rules.shape;
        if (const JsonError error = readsFields ? readMembers(value, m_builder.root(), 1) : readCells(value, shape))
            return error;
        if (document.current_location().error() != simdjson::OUT_OF_BOUNDS)
            return simdjson::TRAILING_CONTENT;
        if (shape == JsonShape::Values && m_cells.size() != 1)
            return simdjson::TAPE_ERROR;

        if (shape != m_rules.shape) {
            m_builder.rejectRecord({Tr::tr("Not a record"),
                                    Tr::tr("\"%1\" is not a record like the others in the file.").arg(excerpt(text))});
        } else if (shape == JsonShape::Values) {
            m_builder.set(m_builder.child(m_builder.root(), "value"), m_cells.front());
        } else if (shape == JsonShape::Lists) {
            m_builder.setRow(m_cells);
        }
        return simdjson::SUCCESS;
    }

    std::string_view inList(std::string_view text)
    {
        const size_t size = text.size() + 2;
        m_json = '[' + std::string(text) + ']' + std::string(CutRecords::padding, ' ');
        return m_builder.arena().keep(m_json).substr(0, size);
    }

    JsonError readCells(ondemand::value& record, JsonShape shape)
    {
        if (shape == JsonShape::Objects)
            return readCell(record, m_cells.emplace_back(), 1);
        return forEachElement(record, [this](ondemand::value& element) {
            if (m_cells.size() == largestColumnCount)
                throw tooManyColumns();
            return readCell(element, m_cells.emplace_back(), 2);
        });
    }

    JsonError readMembers(ondemand::value& object, Field& parent, size_t depth)
    {
        if (depth > deepestNesting)
            return simdjson::DEPTH_ERROR;
        bool isEmpty = true;
        const JsonError error = forEachMember(object, [&](std::string_view key, ondemand::value& value) {
            isEmpty = false;
            Field& field = m_builder.child(parent, key);
            if (value.raw_json_token().starts_with('{'))
                return readMembers(value, field, depth + 1);
            Cell cell;
            const JsonError error = readCell(value, cell, depth + 1);
            if (cell.kind == Cell::Kind::Null)
                m_builder.setEmpty(field, cell);
            else
                m_builder.set(field, cell);
            return error;
        });
        if (isEmpty && depth > 1)
            m_builder.setEmpty(parent, Cell::of(Cell::Kind::Quoted, "{}"));
        return error;
    }

    JsonError readCell(ondemand::value& value, Cell& cell, size_t depth)
    {
        const std::string_view token = tokenOf(value);
        if (token.starts_with('"')) {
            if (token.find('\\') == std::string_view::npos) {
                cell = Cell::of(Cell::Kind::Quoted, token.substr(1, token.size() - 2));
                return value.get_raw_json_string().error();
            }
            std::string_view text;
            const JsonError error = value.get_string().get(text);
            cell = Cell::of(Cell::Kind::Quoted, m_builder.arena().keep(text));
            return error;
        }
        if (token.starts_with('[') || token.starts_with('{')) {
            m_json.clear();
            const JsonError error = appendJson(value, depth);
            cell = Cell::of(Cell::Kind::Quoted, m_builder.arena().keep(m_json));
            return error;
        }
        const std::optional<Cell::Kind> kind = kindOfLiteral(token);
        if (!kind)
            return simdjson::TAPE_ERROR;
        cell = kind == Cell::Kind::Null ? Cell() : Cell::of(*kind, token);
        return simdjson::SUCCESS;
    }

    // Without spaces or needless escapes, so the text does not depend on how the file was laid out.
    JsonError appendJson(ondemand::value& value, size_t depth)
    {
        const std::string_view token = tokenOf(value);
        if (token.starts_with('"')) {
            std::string_view text;
            const JsonError error = value.get_string().get(text);
            appendJsonString(m_json, text);
            return error;
        }
        if (!token.starts_with('[') && !token.starts_with('{')) {
            m_json += token;
            return kindOfLiteral(token) ? simdjson::SUCCESS : simdjson::TAPE_ERROR;
        }
        if (depth > deepestNesting)
            return simdjson::DEPTH_ERROR;

        m_json += token.front();
        const auto appendElement = [&](ondemand::value& element) {
            const JsonError error = appendJson(element, depth + 1);
            m_json += ',';
            return error;
        };
        const auto appendMember = [&](std::string_view key, ondemand::value& member) {
            appendJsonString(m_json, key);
            m_json += ':';
            return appendElement(member);
        };
        const bool isList = token.starts_with('[');
        const JsonError error = isList ? forEachElement(value, appendElement) : forEachMember(value, appendMember);
        if (m_json.ends_with(','))
            m_json.pop_back();
        m_json += isList ? ']' : '}';
        return error;
    }

    const JsonRecordRules& m_rules;
    const CutRecords& m_records;
    RecordBuilder m_builder;
    ondemand::parser m_parser;
    std::vector<Cell> m_cells;
    std::string m_json;
};

} // namespace

JsonShape shapeOf(const CutRecords& records)
{
    std::array<size_t, 3> counts{};
    for (size_t index = 0; index < records.size(); ++index) {
        const std::string_view text = records.text(index);
        const JsonShape shape = shapeOfRecord(text);
        // Neither null nor a line of junk says anything about the others.
        if (shape != JsonShape::Values || text.front() == '"' || (kindOfLiteral(text) && text != "null"))
            ++counts[static_cast<size_t>(shape)];
    }
    return static_cast<JsonShape>(std::ranges::max_element(counts) - counts.begin());
}

RecordBatch parseJsonRecords(const JsonRecordRules& rules, const SharedRecords& records, const ColumnsByPath& columns)
{
    return JsonRecordParser(rules, records, columns).run();
}

} // namespace rowferry
