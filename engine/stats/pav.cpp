#include "pav.h"

#include <cmath>

namespace ductus {

ScoreTable poolAdjacentViolators(const ScoreTable& scores) {
    if (!scores.hasBothKinds())
        return scores;
    std::vector<ScoreLevel> pools;
    for (ScoreLevel pool : scores.levels()) {
        while (!pools.empty() && pools.back().same * pool.different >= pool.same * pools.back().different) {
            pool.same += pools.back().same;
            pool.different += pools.back().different;
            pools.pop_back();
        }
        pools.push_back(pool);
    }
    for (ScoreLevel& pool : pools)
        pool.score = static_cast<float>(std::log10(pool.same / scores.same()) -
                                        std::log10(pool.different / scores.different()));
    return ScoreTable(std::move(pools));
}

} // namespace ductus
