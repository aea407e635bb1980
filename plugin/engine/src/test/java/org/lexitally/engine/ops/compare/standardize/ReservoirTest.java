package org.lexitally.engine.ops.compare.standardize;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.internal.ratings.Labels;

class ReservoirTest {
    @Test
    void pastTheLimitOfGroupsALateSpellingOfAnEarlyGroupIsStillSampled() {
        // With 500 variables, twelve groups are sampled. Finnish is the thirteenth.
        List<String> spellings = List.of("en nl pt ro de fr es it pl ru sv da fi English".split(" "));
        var sample = new Reservoir();
        spellings.forEach(spelling -> sample.add(spelling, new double[500]));
        var groups = new Labels(spellings);

        assertThat(sample.rows(groups, groups.indexOf("en"))).hasSize(2);
        assertThat(sample.rows(groups, groups.indexOf("da"))).hasSize(1);
        assertThat(sample.rows(groups, groups.indexOf("fi"))).isEmpty();
    }
}
