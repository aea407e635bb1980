package org.lexitally.nodes.workbench;

import org.lexitally.engine.ops.text.segment.Segmenter;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Text Segmenter node. */
public final class TextSegmenterNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(Segmenter.OPERATION, TextSegmenterParameters.class, "Text Segmenter", "segmenter.png")
                .summary("Splits each text into sentences, paragraphs, runs of words or equal parts.")
                .details("""
                <p>Gives one row for each segment. The segment takes the text's place and the other columns are copied,
                so Category Scorer can follow with the same settings. Words and sentences are those that it counts.
                No row is lost: a missing text gives one row with a missing segment.</p>
                <p>For a narrative arc, split into five equal parts, score them pooled by <tt>Segment</tt>, and plot
                each category against that.</p>
                <p><b>Example.</b> <i>Dr. Vos left. "Why?"</i> has the sentences <i>Dr. Vos left.</i> and
                <i>"Why?"</i></p>
                """)
                .input("Texts", "A table with a string column of texts.")
                .output(
                        "Segments",
                        "The input's columns, then Source Row (its RowID), Segment (from 1 in each text), and Start and"
                                + " End (in characters, from 0).")
                .keywords("sentence, paragraph, split, chunk, narrative arc, text");
    }
}
