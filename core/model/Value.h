#pragma once

#include <QtGlobal>

#include <string_view>

namespace rowferry {

// One value on its way to or from a table. It does not own its text.
//
// Each column type has one form, the same when written and when fetched, so equal values are equal here:
//   Integer, Boolean   Integer (1 or 0)
//   Float              Real (in a single-precision column, the float widened)
//   Decimal            Text: -12.50, with exactly the declared scale. Integer or Real where `storedAsDouble`.
//   Date, Time         Text: YYYY-MM-DD, HH:MM:SS[.ffffff], the fraction being six digits or absent
//   Timestamp          Text: both, with a space between; in UTC where the column is zoned
//   Text, Other        Text, in UTF-8
// Blob is only fetched, and written back by undo.
class Value
{
public:
    // Stored with undo data: add at the end only.
    enum class Kind : quint8 { Absent, Null, Integer, Real, Text, Blob };

    Value() = default;
    static Value absent() { return {}; }
    static Value null() { return Value(Kind::Null); }
    static Value ofInteger(qint64 integer)
    {
        Value value(Kind::Integer);
        value.m_integer = integer;
        return value;
    }
    static Value ofReal(double real)
    {
        Value value(Kind::Real);
        value.m_real = real;
        return value;
    }
    static Value ofText(std::string_view text, Kind kind = Kind::Text)
    {
        Value value(kind);
        value.m_text = text.data() ? text.data() : "";
        value.m_size = static_cast<quint32>(text.size());
        return value;
    }
    static Value ofBlob(std::string_view bytes) { return ofText(bytes, Kind::Blob); }

    Kind kind() const { return m_kind; }
    bool isAbsent() const { return m_kind == Kind::Absent; }
    bool isNull() const { return m_kind == Kind::Null; }
    bool isEmpty() const { return m_kind <= Kind::Null; }
    bool hasBytes() const { return m_kind >= Kind::Text; }

    qint64 integer() const { return m_integer; }
    double real() const { return m_real; }
    std::string_view text() const { return {m_text, m_size}; }

    friend bool operator==(const Value& a, const Value& b)
    {
        if (a.m_kind != b.m_kind)
            return false;
        if (a.hasBytes())
            return a.text() == b.text();
        return a.m_kind == Kind::Real ? a.m_real == b.m_real : a.m_integer == b.m_integer;
    }

private:
    explicit Value(Kind kind)
        : m_kind(kind)
    {
    }

    union {
        qint64 m_integer = 0;
        double m_real;
        const char* m_text;
    };
    quint32 m_size = 0;
    Kind m_kind = Kind::Absent;
};

// For messages and the window. Empty for NULL.
QString displayText(const Value& value);

} // namespace rowferry
