package org.lexitally.nodes.text;

import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Category Scorer node with all its ports, as older workflows have it. New ones get {@link CategoryScorerNodeFactory2}. */
public class CategoryScorerNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        CategoryScorer.OPERATION, CategoryScorerParameters.class, "Category Scorer", "scorer.png")
                .summary("Scores each text on the categories of a dictionary, as LIWC does.")
                .details("""
                <p>Counts in each text the words and phrases that a dictionary lists, using the entries of that row's
                language. Where several entries match, the one with the most words wins, then an exact one, then the
                longest. A match also counts once for each ancestor of its category.</p>
                <p>For scores by speaker or by interview, pool the rows here, and do not average their percentages. The node
                can also score several text columns, and detect each text's language.</p>
                <p>What cannot be known is missing, and never 0: the percentages of a text with no words, and the scores
                of a missing text, of a language with no dictionary, or of a category that a language lacks. A warning
                gives the count and the cause.</p>
                <p>For your methods section, the flow variable <tt>lexitally.paragraph</tt> has the version, the dictionary
                and every setting that changes a number. Each score column carries them too, so that later nodes know it
                after renaming, filtering and joining.</p>
                <p><b>Example.</b> With <tt>sob*</tt> in <tt>affect &gt; sad</tt>, the text <i>they sobbed</i> has
                <tt>WC</tt> 2, and 50% for <tt>Dic</tt>, <tt>affect</tt> and <tt>sad</tt>.</p>
                """)
                .input("Texts", "A table with a string column of texts, and maybe a column of their languages.")
                .input(
                        "Dictionary",
                        "From Dictionary Reader or Built-in Dictionary, or any table with the columns Category"
                                + " and Entry.")
                .input(Ports.STOP_WORDS)
                .input(Ports.CUES)
                .output(
                        "Scores",
                        "The input, or each group's columns and Texts. Then WC (words), WPS (words per sentence), BigWords (% over six letters), Dic (% in"
                                + " any match), the categories, their negated matches if you ask, and punctuation (% of WC). The profile LIWC2015 calls BigWords Sixltr.")
                .keywords("sentiment, dictionary, word count, content analysis, emotion, text");
    }
}
