package org.lexitally.nodes.workbench;

import org.lexitally.engine.ops.score.matches.MatchFinder;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;
import org.lexitally.nodes.text.Ports;

/** The Match Finder node with all its ports, as older workflows have it. New ones get {@link MatchFinderNodeFactory2}. */
public class MatchFinderNodeFactory extends ViewFactory {

    @Override
    protected Description description() {
        return new Description(MatchFinder.OPERATION, MatchFinderParameters.class, "Match Finder", "finder.png")
                .summary("Shows which words made each score, in their context.")
                .details("""
                <p>Lists what Category Scorer counts: one row for each match and each category that it counts in,
                ancestors too. With the same settings, a text's weights in a category add up to its count there.</p>
                <p>Read some matches before you trust a score. A high <tt>anger</tt> may come from <i>mad</i> in
                <i>mad about you</i>.</p>
                <p><b>Example.</b> With <tt>sob*</tt> in <tt>affect &gt; sad</tt>, the text <i>they sobbed</i> gives a
                row for <tt>affect</tt> and one for <tt>sad</tt>, each with the match <i>sobbed</i> from 5 to 11.</p>
                """)
                .input(Ports.TEXTS)
                .input(Ports.DICTIONARY)
                .input(Ports.STOP_WORDS)
                .input(Ports.CUES)
                .output(
                        "Matches",
                        "Source Row (the text's RowID), Category, Entry, the match as written between Before and"
                                + " After, Weight, Start and End (in characters, from 0), and with Show negated matches, Negated By.")
                .output(
                        "Words",
                        "Word, Category, Count and Language, for a bar chart or a tag cloud. A word is in each of"
                                + " its categories, so filter or group by Category.")
                .view(
                        "Matches",
                        "Every text, with its scores and its matches coloured by category. Find a text by its id, a word or"
                                + " a score, and point at a match for its entry and weight.")
                .keywords("KWIC, concordance, context, highlight, word frequency, word cloud, dictionary");
    }
}
