package org.lexitally.nodes.dictionary;

import org.lexitally.engine.ops.dictionary.read.BuiltinReader;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Built-in Dictionary node. */
public final class BuiltinDictionaryNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        BuiltinReader.OPERATION,
                        BuiltinDictionaryParameters.class,
                        "Built-in Dictionary",
                        "builtin.png")
                .summary("Gives an open dictionary of categories or of emotions, in twelve languages.")
                .details("""
                <p>Gives one of two dictionaries, each in English, Dutch, Portuguese, Romanian, German, French, Spanish,
                Italian, Polish, Russian, simplified Chinese and Arabic. You may share them with your workflow.</p>
                <p><b>Categories</b> is <tt>builtin:lexitally</tt>. With it, Category Scorer also gives the
                categorical-dynamic index (CDI) and emotional positivity.</p>
                <ul>
                <li><b>Function words:</b> i, we, you, shehe, they, impersonal, article, preposition, conjunction,
                auxiliary, adverb, negation, interrogative, quantifier, number.</li>
                <li><b>Content:</b> verb, adjective, comparison; positive, negative (with anxiety, anger and sadness),
                trust; people, family, friend, female, male, communication; insight, cause, tentative, certainty, desire,
                difference; see, hear, feel; body, health, sexual, food; achievement, power, risk, affiliation, reward;
                past, present, future; time, space, motion; work, leisure, home, money, religion, death; swear, netspeak,
                assent, nonfluency, filler.</li>
                </ul>
                <p><b>Emotions</b> is <tt>builtin:emotions</tt>. It has valence from -4 to 4, which Sentiment Scorer takes
                with no setting, and weights up to 1 for anger, disgust, fear, joy, sadness and surprise. It holds what
                evokes an emotion as well as what names it, with idioms, slang and emoji.</p>
                <p><b>Validation.</b> The lists are model-written, take no entry from LIWC or another lexicon, and have
                not been reviewed by native speakers. The categories were tested on translations and treebanks, and in
                English against LIWC2015. The emotions were tested against people's labels, except in Dutch and Polish.
                The page <tt>docs/builtin-dictionary.md</tt> has the definitions, and the figures for each language.</p>
                <ul>
                <li><b>Weak across languages:</b> most function words but i, we, you, negation and number; adjective,
                comparison, cause, tentative, reward, motion, and the informal categories. Arabic and Chinese agree
                least with English.</li>
                <li><b>Unlike LIWC2015's categories</b> (r below 0.70 on prose): adjective, cause, desire, hear, health,
                achievement, power, risk, reward, netspeak, assent, nonfluency and filler.</li>
                </ul>
                <p>Grammar sets the languages' levels apart: many drop a subject pronoun, and Polish, Russian and Chinese
                have no articles, so that score is missing there. Use Equivalence Test to see which categories can be
                compared on your texts.</p>
                <p><b>Example.</b> In <i>we are not afraid</i>, Category Scorer finds 25% each of <tt>we</tt>,
                <tt>auxiliary</tt>, <tt>negation</tt> and <tt>anxiety</tt>.</p>
                """)
                .output("Dictionary", "One row for each entry, category and language, for the scorers.")
                .keywords("function words, pronouns, emotion, valence, NRC, lexicon, multilingual");
    }
}
