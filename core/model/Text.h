#pragma once

#include <QCoreApplication>
#include <QString>

#include <limits>
#include <string_view>

namespace rowferry {

using namespace Qt::StringLiterals;

// The translation context of every string outside a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Rowferry)
};

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline std::string_view toView(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<size_t>(bytes.size())};
}

// A value as a message quotes it: on one line, and shortened, since one field can be megabytes long.
QString excerpt(std::string_view utf8);

// A count with the digit grouping of the user's language.
QString countText(qint64 count);

// A count for tr()'s %n, which takes an int.
inline int pluralCount(qint64 count)
{
    return static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
}

} // namespace rowferry
