#include "core/model/Value.h"

#include "core/model/Text.h"

#include <QLocale>

namespace rowferry {

QString displayText(const Value& value)
{
    switch (value.kind()) {
    case Value::Kind::Integer:
        return QString::number(value.integer());
    case Value::Kind::Real: {
        const double size = std::abs(value.real());
        const bool plain = size == 0 || (size >= 1e-7 && size < 1e21);
        return QString::number(value.real(), plain ? 'f' : 'g', QLocale::FloatingPointShortest);
    }
    case Value::Kind::Text:
        return toQString(value.text());
    case Value::Kind::Blob:
        return QString::fromLatin1(QByteArrayView(value.text()).toByteArray().toHex());
    case Value::Kind::Absent:
    case Value::Kind::Null:
        break;
    }
    return {};
}

} // namespace rowferry
