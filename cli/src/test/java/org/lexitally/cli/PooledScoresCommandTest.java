package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PooledScoresCommandTest {
    private static final String SURVEY = "team;q1;q2\n007;We won;We all did well\n007;So did they;Yes we did\n";

    private static String score(String flags) {
        return Ran.together(SURVEY, ("score --dictionary builtin:lexitally@2 --language en " + flags + " -").split(" "))
                .out();
    }

    @Test
    void theTextColumnCanBeRepeatedAndPooled() {
        assertThat(score("--text-column q1 --text-column Q2 --by team"))
                .startsWith("team,Texts,q1_Texts,q1_WC,")
                .contains(",q2_Texts,q2_WC,", "\n007,4,2,5,");
        assertThat(score("--text-column q1 --text-column q2 --text-layout joined --by team"))
                .contains("\n007,4,12,3,");
    }

    @Test
    void slipsNameTheFlagThatMendsThem() {
        assertThat(score("--text-column q1,q2")).contains("names several columns", "--text-column");
        assertThat(score("--text-column q1 --text-layout rows")).contains("is for several text columns");
        assertThat(score("--text-column q1 --text-column q3")).contains("no column \"q3\"", "See --text-column");
    }
}
