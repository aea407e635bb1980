package org.lexitally.nodes.matchinglaw;

import org.lexitally.engine.ops.study.matchinglaw.MatchingLaw;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;

/** The Matching Law node with all its ports, as older workflows have it. New ones get {@link MatchingLawNodeFactory2}. */
public class MatchingLawNodeFactory extends ViewFactory {

    @Override
    protected Description description() {
        return new Description(MatchingLaw.OPERATION, MatchingLawParameters.class, "Matching Law", "matching.png")
                .summary("Tells whether a behavior keeps pace with its reinforcers, such as trust words with likes.")
                .details("""
                <p>Puts each subject's rows in order, cuts them into blocks, and fits the generalized matching law:
                log2(B1 / B2) = sensitivity × log2(R1 / R2) + log2(bias). B1 and B2 count a block's target and other
                rows, and R1 and R2 sum their reinforcers. Perfect matching is a sensitivity of 1 and a bias of 1.</p>
                <p>A block with no finite ratio, such as one with no target rows, is left out and counted. A row with
                a missing value is left out before the blocks are cut. Rows that are tied in the order across the end
                of a block are dealt at random. Ambiguous dates and rounded ids are refused.</p>
                <p><b>The baseline.</b> Summed likes rise with the number of posts, so a steep slope and a high R²
                appear even where likes ignore content. The node therefore shuffles the reinforcers within each block
                and fits again, many times. Only a result outside the baseline's limits shows that the two behaviors
                are reinforced differently. <tt>Ratio per Row</tt> says by how much: the mean reinforcers of a target
                row over those of another row.</p>
                <p><b>Example.</b> Three blocks have reinforcer ratios of ¼, 1 and 4, and behavior ratios of 1, 2
                and 4. The sensitivity is 0.5, and the bias is 2.</p>
                """)
                .input("Rows", "One row for each post or response, with its subject, order, behavior and reinforcer.")
                .output(
                        "Fits",
                        "For each subject: sensitivity and bias with limits, R2, p, the tests against perfect matching"
                                + " (p Matching tests both at once), the baseline's medians, the reinforcers per row, and the"
                                + " numbers of fitted and dropped blocks.")
                .output(
                        "Blocks",
                        "For each block: where it starts and ends, its counts, sums and log2 ratios, and why it is left out, if it is.")
                .output(
                        "Baseline",
                        "For sensitivity, log2 bias, R2 and the ratio per row: the observed value, the median and"
                                + " limits with shuffled reinforcers, and a two-sided p.")
                .output("Plot", "The view's plot, as an image for reports.")
                .view(
                        "Matching law",
                        "Each subject's sensitivity beside its baseline, with a verdict, and its blocks with the fitted line.")
                .keywords("behavior analysis, reinforcement, sensitivity, bias, regression, likes, permutation");
    }
}
