package org.lexitally.nodes.themes;

import org.lexitally.engine.ops.score.themes.MeaningExtractor;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;

/** The Meaning Extractor node. */
public final class MeaningExtractorNodeFactory extends ViewFactory {

    @Override
    protected Description description() {
        return new Description(
                        MeaningExtractor.WITH_ONE_DETAIL,
                        MeaningExtractorParameters.class,
                        "Meaning Extractor",
                        "themes.png")
                .summary("Finds the themes of a corpus: words that tend to occur in the same texts.")
                .details("""
                <p>Runs the meaning extraction method of Chung and Pennebaker (2008), which needs no dictionary. It drops
                stop words and numbers, unites the forms of a word by their stem, and codes the commonest words as present
                or absent in each text. The themes are the principal components of those words, with varimax rotation.
                Parallel analysis decides their number, unless you do. <b>Open the view to read them.</b></p>
                <p>Each text gets a standardized score on each theme, which Group Comparison takes. Longer texts tend to
                score higher, so consider <tt>WC</tt> as a covariate. The themes can also come as a dictionary, with which
                Category Scorer counts them in other texts.</p>
                <p>It needs a few hundred texts of similar length, in one language. Cut long texts into segments first.
                Several languages are refused, since the themes would only be the languages.</p>
                <p><b>Example.</b> In diaries, <i>rent</i>, <i>pay</i> and <i>bills</i> tend to come together, and so do
                <i>sleep</i>, <i>night</i> and <i>tired</i>. Those are two themes, and "Paying the rent" scores high on the
                first.</p>
                """)
                .input("Texts", "One row for each text.")
                .input(
                        "Stop words",
                        "Optional. Words to leave out in all their forms, besides the built-in stop words, in a column"
                                + " named Word or in the only string column.")
                .output(
                        "Themes",
                        "Each word's loading on each theme. The dialog can choose the themes as a dictionary instead,"
                                + " or the eigenvalues.")
                .output("Scores", "Each text with its number of words and its score on each theme.")
                .output("Scree plot", "The eigenvalues and the limit of parallel analysis, as an image for reports.")
                .view("Themes", "The words of each theme, the scree plot, and the methods.")
                .keywords(
                        "MEM, meaning extraction, themes, topics, PCA, principal components, varimax, factor analysis");
    }
}
