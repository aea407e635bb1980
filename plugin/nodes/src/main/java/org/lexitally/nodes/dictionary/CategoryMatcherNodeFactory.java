package org.lexitally.nodes.dictionary;

import org.lexitally.engine.ops.dictionary.names.CategoryMatcher;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Category Matcher node with all its ports, as older workflows have it. New ones get {@link CategoryMatcherNodeFactory2}. */
public class CategoryMatcherNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        CategoryMatcher.OPERATION, CategoryMatcherParameters.class, "Category Matcher", "matcher.png")
                .summary(
                        "Gives the categories of several dictionaries the same names, so that they share their scores' columns.")
                .details("""
                <p>Translations of a dictionary often spell their categories differently, and each then gets columns
                of its own. This node lists all categories, and suggests the first dictionary's names for near ones in the
                others. Check the column <tt>New Name</tt> in a spreadsheet, and connect that table to the input Names, which
                the + at the node's left adds.
                Only the names that you give back are applied, since opposites have near names too.</p>
                <p>An empty <tt>New Name</tt> keeps the old name. Subcategories move with their parent, and categories
                of one dictionary that get the same name are merged.</p>
                <p><b>Example.</b> An English dictionary has <tt>HarmVirtue</tt> and <tt>HarmVice</tt>, and a Japanese
                one <tt>01 Harm Virtue</tt>. The node suggests <tt>HarmVirtue</tt> for it. With that row given back,
                Category Scorer has one column <tt>HarmVirtue</tt> for both languages.</p>
                """)
                .input(
                        "Names",
                        "Optional. The columns Category and New Name. Dictionary and Language narrow a row to one dictionary.")
                .input("Dictionary", "Several dictionaries or languages in one table.")
                .output("Dictionary", "The same entries, with the names that were given.")
                .output("Names", "One row for each category of each dictionary, with its given or suggested name.")
                .keywords("rename, harmonize, align, crosswalk, merge, categories, multilingual");
    }
}
