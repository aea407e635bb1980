package org.lexitally.nodes.validation;

import org.lexitally.engine.ops.study.sample.ValidationSample;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Validation Sample node. */
public final class ValidationSampleNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        ValidationSample.OPERATION, ValidationSampleParameters.class, "Validation Sample", "sample.png")
                .summary("Draws a random sample of texts for people to rate blind, with a key to their scores.")
                .details("""
                <p>Scores are valid as far as people who read the texts agree with them. This node draws the texts,
                shuffles them and only then numbers them, so the sheets tell nothing of a score by their order, ids or
                RowIDs. A row with no text cannot be drawn.</p>
                <p><b>Sending.</b> Write each rater's rows to a file, and save the key where the raters cannot see it.
                A text that a spreadsheet would take for a formula, a number or a date gets an apostrophe before it on
                the sheets.</p>
                <p><b>Receiving.</b> Read the filled sheets as one table. Score Calibrator takes it with the key and all
                the scores, and compares people with the score. Agreement, with <tt>Item</tt> as the target and
                <tt>Rater</tt> as the rater, compares them with each other. The letters of an id belong to its sample, so
                sheets do not fit the key of another one. The example workflow <i>validity-check</i> does all of this.</p>
                <p><b>Example.</b> A table has 900 neutral and 100 negative posts. A sample of 50, stratified by that
                category, has 45 and 5 in proportion, or 25 of each.</p>
                """)
                .input("Texts", "A table with a string column of texts, and maybe their scores.")
                .output(
                        "Sheets",
                        "One row for each rater and text: Rater, Item (an id such as KQFD-017), Text, and an empty Rating.")
                .output(
                        "Key",
                        "One row for each text: Item, Stratum, Sampling Weight (the number of rows that it stands for),"
                                + " and the input's columns and RowID.")
                .keywords("validity, random sample, stratified, blind, coding sheet, raters, interobserver agreement");
    }
}
