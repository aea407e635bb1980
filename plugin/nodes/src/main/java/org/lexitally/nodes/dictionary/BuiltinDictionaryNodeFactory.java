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
                .summary("Gives an open dictionary with the same categories in six languages.")
                .details("""
                <p>Gives the dictionary <tt>builtin:lexitally</tt>, with the same categories in English, Dutch,
                Brazilian Portuguese, Romanian, German and French. You may share it with your workflow.</p>
                <ul>
                <li><b>Function words:</b> i, we, you, shehe, they, impersonal, article, preposition, conjunction,
                auxiliary, adverb, negation, interrogative, quantifier, number.</li>
                <li><b>Content:</b> positive, negative (with anxiety, anger and sadness), trust; family, friend, female,
                male, communication; insight, cause, tentative, certainty, desire; see, hear; body, health, food;
                achievement, power, risk; time, space, motion; work, leisure, home, money, religion, death.</li>
                </ul>
                <p><b>Validation.</b> The lists are model-written, take no entry from LIWC or another lexicon, and have
                not been reviewed by native speakers. Edition 2 was tested for agreement between its languages on
                translated news. Only its English was compared with LIWC2015, on tweets, and only English positive and
                negative with human ratings. The page <tt>docs/builtin-dictionary.md</tt> has each category's definition
                and figures. Edition 1 is not validated.</p>
                <ul>
                <li><b>Weak across languages</b> (ICC below 0.70): shehe, they, impersonal, article, preposition,
                conjunction, auxiliary, interrogative, quantifier, friend, male, cause, tentative, certainty, see, body,
                food and motion. With German and French, also adverb, anxiety and insight.</li>
                <li><b>Unlike LIWC2015's categories</b> (r below 0.65): anxiety, friend, cause, see, hear, health, power,
                risk, work, leisure and home.</li>
                </ul>
                <p>Grammar sets the languages' levels apart: Portuguese and Romanian often drop a subject pronoun, and
                Romanian's definite article is an ending, which is not counted. Use Agreement to see which categories
                can be compared on your texts.</p>
                <p><b>Example.</b> In <i>we are not afraid</i>, Category Scorer finds 25% each of <tt>we</tt>,
                <tt>auxiliary</tt>, <tt>negation</tt> and <tt>anxiety</tt>.</p>
                """)
                .output("Dictionary", "One row for each entry, category and language, for Category Scorer.")
                .keywords("function words, pronouns, emotion, lexicon, multilingual");
    }
}
