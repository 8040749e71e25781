#pragma once

#include "model/kinds/crawling/crawl_stages.h"

namespace formwright {

/// Red triangles at the goals, crosses at the starts that reach none, and the regions.
void addPlaceAids(const CrawlStages& stages, Output& output);

/// Green dots at the starts, and blue ones as far along as the curves have grown.
void addEndAids(const CrawlStages& stages, std::span<const float> lengths, Output& output);

void addFieldAids(const CrawlStages& stages, Output& output);

}  // namespace formwright
