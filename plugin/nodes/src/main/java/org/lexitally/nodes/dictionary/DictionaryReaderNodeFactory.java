package org.lexitally.nodes.dictionary;

import java.io.IOException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.dictionary.read.DictionaryReader;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;
import org.lexitally.nodes.bridge.OperationModel;

/** The Dictionary Reader node. */
public final class DictionaryReaderNodeFactory extends OperationFactory {
    private static final int QUICK_BYTES = 1_000_000;

    @Override
    protected Description description() {
        return new Description(
                        DictionaryReader.OPERATION, DictionaryReaderParameters.class, "Dictionary Reader", "reader.png")
                .summary(
                        "Reads dictionaries and lexicons in the formats of LIWC, WordStat, quanteda and others, or as tables.")
                .details("""
                <p>Reads dictionary files as one table with a row for each entry and category, which you can filter,
                edit and join with ordinary nodes. It recognizes LIWC .dic and .dicx, WordStat .cat, Yoshikoder .ykd,
                Lexicoder .lcd and .lc3, quanteda YAML, JSON, Excel workbooks, word lists, and tables in any usual layout,
                such as those of AFINN, VADER and NRC.</p>
                <p>The dialog shows what will be read, and follows the settings. Where a file can be read in several ways,
                the node stops, and shows the likeliest reading with the settings that give it. A broken line stops it
                too, with the line and the remedy.</p>
                <p>For several languages, add a file for each and give each its language. Categories with the same path
                then share a column of scores.</p>
                <p><b>Example.</b> A file with the lines <tt>Category;English;Deutsch</tt> and <tt>fear;afraid;Sorge*,
                Angst</tt> gives three entries for <tt>fear</tt>: one in English and two in German. <tt>Sorge*</tt>
                matches <i>Sorge</i> and <i>Sorgen</i>.</p>
                """)
                .output("Dictionary", "One row for each entry and category, for Category Scorer.")
                .keywords("dic, dicx, Excel, lexicon, word list, sentiment, WordStat, quanteda, NRC, AFINN");
    }

    @Override
    protected OperationModel model(Description node) {
        return new OperationModel(node) {
            @Override
            protected boolean isQuick() throws IOException {
                var fields = (DictionaryReaderParameters) parameters();
                return fields.locations().stream().allMatch(Locations::isAtHand)
                        && fields.hasFilesOfAtMost(QUICK_BYTES);
            }

            @Override
            protected Settings settings() {
                return ((DictionaryReaderParameters) parameters()).withFiles(super.settings());
            }
        };
    }
}
