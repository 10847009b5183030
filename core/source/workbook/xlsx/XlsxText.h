#pragma once

#include "core/source/scan/XmlTags.h"

namespace rowferry {

// The functions here read on from `tags`, which has just given the start tag, to the matching end tag. What they return
// points into the XML if nothing had to be undone, and otherwise into `scratch`.

// Of <v>, <f> or <t>.
std::string_view readPlainText(XmlTags& tags, std::string& scratch);

// Of <si> or <is>: its runs joined, without phonetic hints.
std::string_view readRichText(XmlTags& tags, std::string& scratch);

} // namespace rowferry
