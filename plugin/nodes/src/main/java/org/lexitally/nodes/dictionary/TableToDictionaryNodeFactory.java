package org.lexitally.nodes.dictionary;

import org.lexitally.engine.ops.dictionary.read.TableToDictionary;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Table to Dictionary node. */
public final class TableToDictionaryNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        TableToDictionary.OPERATION,
                        TableToDictionaryParameters.class,
                        "Table to Dictionary",
                        "table.png")
                .summary("Makes a dictionary of a table in any usual layout.")
                .details("""
                <p>Turns a table from Excel Reader, Table Creator or any other node into a dictionary. It knows the
                layouts that Dictionary Reader knows: long, wide, one category a line, one category a column, one
                language a column, headings between the entries, and a plain list. A title above the header and empty rows do no harm.</p>
                <p>A cell may list several entries, and a blank category repeats the one above. The dialog shows what will
                be read. Where the table can be read in several ways, the node stops, and shows the likeliest reading with
                the settings that give it.</p>
                <p><b>Example.</b> With the columns <tt>Category</tt>, <tt>English</tt> and <tt>Deutsch</tt>, the row
                <tt>fear</tt>, <tt>afraid</tt>, <tt>Sorge*, Angst</tt> gives three entries for <tt>fear</tt>: one in
                English and two in German.</p>
                """)
                .input("Table", "Entries and their categories, in any layout.")
                .output("Dictionary", "One row for each entry and category, for Category Scorer.")
                .keywords("Excel, spreadsheet, lexicon, word list, codebook");
    }
}
