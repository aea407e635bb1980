package org.lexitally.engine.internal.csv;

import java.util.function.Consumer;
import org.lexitally.engine.internal.csv.CsvRecords.Fields;

/** The records of a file that holds a table, whatever its format is. */
interface Records {
    /** Hands over every record, from the start. */
    void read(Consumer<Fields> action);

    /** Where the user finds the record of this number. */
    String place(long number);
}
