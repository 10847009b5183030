// Each chunk is a small document of its own to expat: the file's DOCTYPE, and then the chunk's records in a made-up
// root. It is declared standalone, so that an entity from a DTD outside the file is an error and not a silent gap.

#include "core/source/xml/XmlRecords.h"

#include "core/model/Text.h"
#include "core/source/Limits.h"
#include "core/source/nested/NestedSource.h"
#include "core/source/scan/XmlTags.h"
#include "core/source/xml/XmlElementTree.h"

#define XML_DTD // Declares the limits on entities, which the library is built with.
#include <expat.h>

namespace rowferry {

namespace {

// Namespace declarations and schema hints are not data.
bool isMarkupAttribute(std::string_view name)
{
    return name == "xmlns" || name.starts_with("xmlns:") || name.starts_with("xsi:") || name.ends_with(":nil")
        || name == "xml:space";
}

class XmlRecordParser
{
public:
    XmlRecordParser(const XmlRecordRules& rules, const SharedRecords& records, const ColumnsByPath& columns)
        : m_rules(rules)
        , m_records(*records)
        , m_builder(columns, records, rules.input.file().name())
        , m_tree(m_builder, rules.listPaths)
        , m_expat(XML_ParserCreate("UTF-8"), XML_ParserFree)
    {
        if (!m_expat)
            throw std::bad_alloc();
        constexpr float largestEntityGrowth = 10;
        constexpr unsigned long long growthAlwaysAllowed = 2ULL * 1024 * 1024;
        XML_SetBillionLaughsAttackProtectionMaximumAmplification(m_expat.get(), largestEntityGrowth);
        XML_SetBillionLaughsAttackProtectionActivationThreshold(m_expat.get(), growthAlwaysAllowed);
        XML_SetExternalEntityRefHandler(m_expat.get(), [](auto...) -> int { return XML_STATUS_ERROR; });
        feed(R"(<?xml version="1.0" standalone="yes"?>)" + rules.doctype + "<records>");

        XML_SetUserData(m_expat.get(), this);
        XML_SetElementHandler(m_expat.get(), call<&XmlRecordParser::open>, call<&XmlRecordParser::close>);
        XML_SetCharacterDataHandler(m_expat.get(), call<&XmlRecordParser::addText>);
    }

    RecordBatch run()
    {
        const bool allDecodes = isValidUtf8(m_records.allText());
        for (size_t index = 0; index < m_records.size(); ++index) {
            m_builder.beginRecord(index);
            const std::string_view text = m_records.text(index);
            try {
                if (allDecodes || isValidUtf8(text))
                    readRecord(text);
                else
                    m_builder.rejectRecord(m_rules.input.undecodable());
            } catch (const Failure& failure) {
                m_builder.fail(failure);
            }
        }
        return m_builder.finish();
    }

    const NameSet& repeatedPaths() const { return m_tree.repeatedPaths(); }

private:
    // An exception must not pass through expat, so it waits here until expat returns.
    template <auto Handler, typename... Arguments>
    static void call(void* userData, Arguments... arguments)
    {
        auto& parser = *static_cast<XmlRecordParser*>(userData);
        try {
            if (!parser.m_thrown)
                (parser.*Handler)(arguments...);
        } catch (...) {
            parser.m_thrown = std::current_exception();
            XML_StopParser(parser.m_expat.get(), XML_FALSE);
        }
    }

    void open(const char* name, const char** attributes)
    {
        m_tree.open(fieldName(name));
        for (; *attributes; attributes += 2) {
            if (!isMarkupAttribute(attributes[0]))
                m_tree.addAttribute(withoutPrefix(attributes[0]), attributes[1]);
        }
    }

    void close(const char* /*name*/) { m_tree.close(); }

    void addText(const char* text, int size)
    {
        if (m_tree.isOpen())
            m_tree.addText({text, static_cast<size_t>(size)});
    }

    std::string_view fieldName(std::string_view name) const
    {
        const std::string_view local = withoutPrefix(name);
        return local.size() == name.size() || m_rules.namesThatNeedPrefix.contains(name) ? name : local;
    }

    void readRecord(std::string_view text)
    {
        feed(text);
        if (m_tree.isOpen())
            throw m_builder.place().damaged(Tr::tr("The record \"%1\" is not valid XML.").arg(excerpt(text)));
        // Default attributes and mixed text grow in ways that expat does not count.
        if (m_builder.arena().bytes() > largestRecordBytes + 2 * m_records.allText().size())
            throw expandsTooFar(m_builder.place());
    }

    void feed(std::string_view text)
    {
        const XML_Status status = XML_Parse(m_expat.get(), text.data(), static_cast<int>(text.size()), XML_FALSE);
        if (m_thrown)
            std::rethrow_exception(m_thrown);
        if (status != XML_STATUS_OK) {
            const qint64 offset = std::clamp<qint64>(XML_GetCurrentByteIndex(m_expat.get()) - m_bytesFed, 0,
                                                     static_cast<qint64>(text.size()));
            throw failureAt(text, static_cast<size_t>(offset));
        }
        m_bytesFed += static_cast<qint64>(text.size());
    }

    Failure failureAt(std::string_view text, size_t offset) const
    {
        const Place place{m_builder.place().fileName, m_builder.place().line + countLineEnds(text.substr(0, offset))};
        const XML_Error error = XML_GetErrorCode(m_expat.get());
        const QString quoted = excerpt(text.substr(offset));
        if (error == XML_ERROR_AMPLIFICATION_LIMIT_BREACH || error == XML_ERROR_RECURSIVE_ENTITY_REF)
            return expandsTooFar(place);
        if (error == XML_ERROR_EXTERNAL_ENTITY_HANDLING || error == XML_ERROR_ATTRIBUTE_EXTERNAL_ENTITY_REF
            || error == XML_ERROR_UNDEFINED_ENTITY) {
            return place.failure(Tr::tr("\"%1\" uses an entity that is not defined in the file itself. An external "
                                        "entity is never read. Put its text in its place.")
                                     .arg(quoted));
        }
        Failure failure = place.damaged(Tr::tr("It is not valid XML just before or at \"%1\".").arg(quoted));
        failure.details = QString::fromUtf8(XML_ErrorString(error));
        return failure;
    }

    static Failure expandsTooFar(const Place& place)
    {
        return place.failure(Tr::tr("An entity or default value expands to far more than the file's size, which is "
                                    "past the limit."));
    }

    const XmlRecordRules& m_rules;
    const CutRecords& m_records;
    RecordBuilder m_builder;
    XmlElementTree m_tree;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_expat;
    qint64 m_bytesFed = 0;
    std::exception_ptr m_thrown;
};

} // namespace

RecordBatch parseXmlRecords(const XmlRecordRules& rules, const SharedRecords& records, const ColumnsByPath& columns)
{
    return XmlRecordParser(rules, records, columns).run();
}

NameSet findRepeatedPaths(const XmlRecordRules& rules, const SharedRecords& records)
{
    const ColumnsByPath noColumns;
    XmlRecordParser parser(rules, records, noColumns);
    parseUpToDamage([&] { return parser.run(); });
    return parser.repeatedPaths();
}

} // namespace rowferry
