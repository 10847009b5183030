#include "core/source/nested/JsonText.h"

namespace rowferry {

void appendJsonString(std::string& json, std::string_view utf8)
{
    constexpr std::string_view escaped = "\"\\\n\r\t";
    constexpr std::string_view letters = "\"\\nrt";
    constexpr std::string_view hexDigits = "0123456789abcdef";
    json += '"';
    for (const char character : utf8) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte >= ' ' && character != '"' && character != '\\')
            json += character;
        else if (const size_t index = escaped.find(character); index != std::string_view::npos)
            json += {'\\', letters[index]};
        else
            json += {'\\', 'u', '0', '0', hexDigits[byte / 16], hexDigits[byte % 16]};
    }
    json += '"';
}

} // namespace rowferry
