package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CompareCommandTest {
    /** The groups' means are 2 and 4, and both SDs are 1. */
    private static final String SCORES = "arm;joy\n1;3,0\n1;4,0\n1;5,0\n0;1,0\n0;2,0\n0;3,0\n";

    private static Ran run(String flags) {
        return Ran.of(SCORES, ("compare " + flags + " -").split(" "));
    }

    @Test
    void givesDAndSaysWhichGroupIsTheReference() {
        Ran printed = run("--group arm");
        assertThat(printed.status()).isZero();
        assertThat(printed.out())
                .startsWith("Variable,Group,Reference,d,Lower,Upper,p,Adjusted p,")
                .contains("\njoy,1,0,2,");
        assertThat(printed.err())
                .contains("The reference group in \"arm\" is \"0\".")
                .doesNotContain("Warning");
    }

    /** r² is the share of the sum of squares that lies between the groups: 6 of 10. */
    @Test
    void givesRForAnOutcome() {
        assertThat(run("--outcome arm").out())
                .startsWith("Variable,r,Lower,Upper,p,Adjusted p,")
                .contains("\njoy,0.774596669");
    }

    @Test
    void aMistakeNamesItsFlag() {
        Ran printed = run("--group arm --covariates arm");
        assertThat(printed.status()).isEqualTo(2);
        assertThat(printed.err()).contains("(See --covariates.)").hasLineCount(1);
    }
}
