#pragma once

#include <QString>

#include <memory>
#include <optional>

namespace re2 {
class RE2;
}

namespace rowferry {

// A user's regular expression. RE2 matches in linear time, so no pattern can hang an import.
class Pattern
{
public:
    explicit Pattern(const QString& expression);

    // What is wrong with it, if anything. It then matches nothing.
    std::optional<QString> fault() const;

    bool matchesWhole(std::string_view text) const;
    // The first group of the first match, or the match itself if the pattern has no group.
    std::optional<std::string_view> extract(std::string_view text) const;

private:
    std::shared_ptr<const re2::RE2> m_compiled;
};

} // namespace rowferry
