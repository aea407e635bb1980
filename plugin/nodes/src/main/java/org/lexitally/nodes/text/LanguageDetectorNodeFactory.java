package org.lexitally.nodes.text;

import org.lexitally.engine.ops.text.detect.LanguageDetection;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Language Detector node. */
public final class LanguageDetectorNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        LanguageDetection.OPERATION,
                        LanguageDetectorParameters.class,
                        "Language Detector",
                        "detector.png")
                .summary("Adds each text's language, for the scorers to use.")
                .details("""
                <p>Adds <tt>language</tt>, a tag such as <tt>nl</tt>, and <tt>Confidence</tt>, the estimated probability
                that it is right. A scorer that you add after this node takes that column by itself. The node knows 98
                languages, and no text leaves your computer.</p>
                <p>Both columns are missing where the confidence is below 0.7, and for a single word or a name. A warning
                counts those rows. Links, @mentions, hashtags, numbers, emoji and HTML are ignored.</p>
                <p>A text gets one language, even if it mixes several. Close neighbours are often confused: Malay and
                Indonesian, Bosnian and Croatian, Danish and Norwegian. Name the languages that you expect, if you can.</p>
                <p><b>Example.</b> <i>Ik ben moe</i> gives <tt>nl</tt>, and <i>I hate this job</i> gives <tt>en</tt>.
                <i>ok</i> and <i>Maria da Silva</i> give missing values.</p>
                """)
                .input("Texts", "A table with a string column of texts.")
                .output(
                        "Texts with languages",
                        "The input, with language and Confidence. If the input has a column language, the new one is"
                                + " language (#1).")
                .keywords("language identification, detect, guess, multilingual, text");
    }
}
