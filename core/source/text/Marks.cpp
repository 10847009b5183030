// Highway compiles this file once for each instruction set, and the best one is chosen at run time.

#include "core/source/text/Marks.h"

#include <algorithm>
#include <bit>

#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV) // Their vectors have no size.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/source/text/Marks.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rowferry::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr size_t blockBytes = 64;

// One bit for each byte of the block.
HWY_INLINE uint64_t markBlock(const char* block, const Marks::Bytes bytes)
{
    const hn::CappedTag<uint8_t, blockBytes> tag;
    uint64_t bits = 0;
    HWY_UNROLL(4)
    for (size_t at = 0; at < blockBytes; at += hn::Lanes(tag)) {
        const auto text = hn::LoadU(tag, reinterpret_cast<const uint8_t*>(block + at));
        auto found = hn::Eq(text, hn::Set(tag, static_cast<uint8_t>(bytes[0])));
        HWY_UNROLL(4)
        for (size_t index = 1; index < bytes.size(); ++index)
            found = hn::Or(found, hn::Eq(text, hn::Set(tag, static_cast<uint8_t>(bytes[index]))));
        uint64_t part = 0;
        hn::StoreMaskBits(tag, found, reinterpret_cast<uint8_t*>(&part));
        bits |= part << at;
    }
    return bits;
}

// Writes in groups, needed or not, since a branch for each bit would often be mispredicted.
template <int GroupSize>
HWY_INLINE uint16_t* writeOffsets(uint64_t bits, size_t base, uint16_t* offsets)
{
    constexpr uint64_t topBit = uint64_t{1} << 63U; // Saves the test for zero.
    uint16_t* const end = offsets + std::popcount(bits);
    do {
        HWY_UNROLL(12)
        for (int index = 0; index < GroupSize; ++index) {
            *offsets++ = static_cast<uint16_t>(base + hwy::Num0BitsBelowLS1Bit_Nonzero64(bits | topBit));
            bits &= bits - 1;
        }
    } while (bits != 0);
    return end;
}

template <int GroupSize>
HWY_INLINE uint16_t* findInGroups(std::string_view text, const Marks::Bytes bytes, uint16_t* offsets)
{
    size_t at = 0;
    for (; at + blockBytes <= text.size(); at += blockBytes)
        offsets = writeOffsets<GroupSize>(markBlock(text.data() + at, bytes), at, offsets);
    if (at < text.size()) {
        std::array<char, blockBytes> rest{};
        const size_t size = text.copy(rest.data(), rest.size(), at);
        offsets = writeOffsets<GroupSize>(markBlock(rest.data(), bytes) & ((uint64_t{1} << size) - 1), at, offsets);
    }
    return offsets;
}

uint16_t* findMarks(std::string_view text, Marks::Bytes bytes, bool expectFew, uint16_t* offsets)
{
    return expectFew ? findInGroups<3>(text, bytes, offsets) : findInGroups<12>(text, bytes, offsets);
}

} // namespace rowferry::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rowferry {

HWY_EXPORT(findMarks);

Marks::Marks(std::string_view text, Bytes bytes)
    : m_textEnd(text.data() + text.size())
    , m_bytes(bytes)
    , m_window(text.data())
    , m_windowEnd(text.data())
{
}

void Marks::moveTo(const char* place)
{
    if (place < m_window || place >= m_windowEnd)
        findFrom(place);
    else
        m_next = std::lower_bound(m_offsets.cbegin(), m_last, place - m_window);
}

void Marks::findFrom(const char* place)
{
    constexpr ptrdiff_t few = windowBytes / 32;
    const bool expectFew = m_last && m_last - m_offsets.data() < few;
    m_window = place;
    m_windowEnd = place + std::min<ptrdiff_t>(windowBytes, m_textEnd - place);
    m_next = m_offsets.data();
    m_last = HWY_DYNAMIC_DISPATCH(findMarks)({m_window, m_windowEnd}, m_bytes, expectFew, m_offsets.data());
}

} // namespace rowferry
#endif
