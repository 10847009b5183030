#pragma once

#include "core/model/Text.h"

#include <optional>

namespace rowferry {

// The first value in a column that shows something, kept so that a reason or a question can quote it.
class Example
{
public:
    explicit operator bool() const { return m_line > 0; }
    const QString& text() const { return m_text; }
    QString line() const { return QString::number(m_line); }

    void offer(std::string_view text, qint64 line)
    {
        if (m_line == 0) [[unlikely]] {
            m_text = excerpt(text);
            m_line = line;
        }
    }

    void offer(const Example& later)
    {
        if (m_line == 0)
            *this = later;
    }

private:
    QString m_text;
    qint64 m_line = 0;
};

} // namespace rowferry
