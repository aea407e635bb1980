package org.lexitally.nodes.sentiment;

import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;
import org.lexitally.nodes.text.Ports;

/** The Sentiment Scorer node with all its ports, as older workflows have it. New ones get {@link SentimentScorerNodeFactory2}. */
public class SentimentScorerNodeFactory extends OperationFactory {
    @Override
    protected Description description() {
        return new Description(
                        SentimentScorer.OPERATION, SentimentScorerParameters.class, "Sentiment Scorer", "sentiment.png")
                .summary("Gives each text one score from negative to positive, and heeds negation.")
                .details("""
                <p>Adds up the weights of the words and phrases that a dictionary lists, in the language of each row. The
                dictionary has signed weights, as AFINN and VADER do, or a positive and a negative category, as the
                built-in dictionary and Bing's do. Words are split and matched as in Category Scorer.</p>
                <p>Join several dictionaries with Concatenate to pool them: their weights add up. Pooled dictionaries with
                the bounded score agree best with people. No dictionary sees sarcasm, so have people rate a sample before
                you publish. Match Finder shows which matches were negated, and by which word.</p>
                <p>For scores by speaker or by interview, pool the rows here: their sums are added before they are divided
                or bounded. The node can also score several text columns, and detect each text's language.</p>
                <p>What cannot be known is missing, and never 0: the scores of a missing text, and of a language with no
                dictionary or no list of words such as <i>not</i>. A warning gives the count and the cause.</p>
                <p>For your methods section, the flow variables <tt>lexitally.version</tt>, <tt>lexitally.profile</tt>
                and <tt>lexitally.dictionary.hash</tt> record what made the scores.</p>
                <p><b>Example.</b> With <tt>good</tt> at 3, <i>good</i> scores 3, <i>very good</i> 4.5 and <i>not
                good</i> −2.25. The method <i>Words alone</i> gives 3 for each.</p>
                """)
                .input("Texts", "A table with a string column of texts, and maybe a column of their languages.")
                .input(
                        "Dictionary",
                        "From Dictionary Reader or Built-in Dictionary, or any table with the columns Category, Entry and maybe Weight.")
                .input(Ports.STOP_WORDS)
                .input(Ports.CUES)
                .output(
                        "Scores",
                        "The input, or each group's columns and Texts. Then Sentiment, its Positive and Negative parts (both 0 or more), Matches, Words"
                                + " and Sentiment Label (positive, neutral or negative). For a bounded score the parts"
                                + " are those of the sum, and for VADER they are its shares pos and neg.")
                .output(
                        "Cues",
                        "The words that change a weight in the method Negation, such as not and very, to report or to edit: Cue, Role, Language, Before, After and Factor.")
                .keywords("sentiment, polarity, valence, negation, VADER, AFINN, opinion, lexicon");
    }
}
