package org.lexitally.nodes.workbench;

import static org.lexitally.nodes.bridge.Description.port;

import java.util.List;
import org.lexitally.engine.ops.score.matches.MatchFinder;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;
import org.lexitally.nodes.text.CuePort;
import org.lexitally.nodes.text.StopWordPort;

/** The Match Finder node. */
public final class MatchFinderNodeFactory extends ViewFactory {

    @Override
    protected Description description() {
        return new Description(
                MatchFinder.OPERATION,
                MatchFinderParameters.class,
                "Match Finder",
                "finder.png",
                "Shows which words made each score, in their context.",
                """
                <p>Lists what Category Scorer counts: one row for each match and each category that it counts in,
                ancestors too. With the same settings, a text's weights in a category add up to its count there.</p>
                <p>Read some matches before you trust a score. A high <tt>anger</tt> may come from <i>mad</i> in
                <i>mad about you</i>.</p>
                <p><b>Example.</b> With <tt>sob*</tt> in <tt>affect &gt; sad</tt>, the text <i>they sobbed</i> gives a
                row for <tt>affect</tt> and one for <tt>sad</tt>, each with the match <i>sobbed</i> from 5 to 11.</p>
                """,
                List.of(Ports.TEXTS, Ports.DICTIONARY, StopWordPort.port(), CuePort.port()),
                List.of(
                        port(
                                "Matches",
                                "Source Row (the text's RowID), Category, Entry, the match as written between Before and"
                                        + " After, Weight, Start and End (in characters, from 0), and with Show negated matches, Negated By."),
                        port(
                                "Words",
                                "Word, Category, Count and Language, for a bar chart or a tag cloud. A word is in each of"
                                        + " its categories, so filter or group by Category.")),
                List.of("KWIC", "concordance", "context", "highlight", "word frequency", "word cloud", "dictionary"));
    }

    @Override
    protected Description.Port view() {
        return port(
                "Matches",
                "The texts, with their matches coloured by category. Of a large table it shows the first texts, and"
                        + " later passages for the rarer categories and languages.");
    }
}
