#pragma once

// What an import would do, worked out without writing. A preview reads only the sample, so it can follow every edit.
// A survey reads as far as the import would, and then serves every later preview whose edits cannot change it.

#include "core/engine/plan/LookupOffer.h"
#include "core/engine/preview/FileSample.h"
#include "core/engine/preview/SampleOutcome.h"
#include "core/mapping/Suggestions.h"
#include "core/target/Connection.h"

namespace rowferry {

struct PreviewRequest
{
    std::shared_ptr<const FileSample> sample;
    Profile profile; // With its table set.
    Connection connection;
};

// One profile planned twice: the difference is what reading ahead found out.
struct Survey
{
    Plan fromSample;
    Plan thorough;
};

struct Preview
{
    std::shared_ptr<const FileSample> sample;
    Plan plan;
    SampleOutcome outcome;
    QList<SuggestedSource> suggestions;
    QList<LookupOffer> lookupOffers;
    std::optional<QString> undoObstacle;
    bool isFinal = false; // The rest of the file holds no other type, convention or question.
};

// All that a survey depends on: one serves every profile with the same basis.
Profile surveyBasis(const Profile& profile);

// Both throw a Failure.
Survey surveyFile(const PreviewRequest& request, const std::stop_token& stop);
Preview makePreview(const PreviewRequest& request, const std::optional<Survey>& survey, const std::stop_token& stop);

} // namespace rowferry
