package org.lexitally.engine.internal.csv;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.csv.CsvRecords.Fields;

/**
 * Passes on the records that are data. The others are titles, empty rows, the header, its repeats in files that were
 * joined end to end, and the further header rows that survey tools write.
 */
final class DataRows implements Consumer<Fields> {
    private final CsvHeader header;
    private final List<String> names;
    private final Consumer<Fields> data;
    private long rowsBelowHeader;

    /** The first row below a header waits here, since the second may show that it holds the questions. */
    private @Nullable Fields first;

    DataRows(CsvHeader header, Consumer<Fields> data) {
        this.header = header;
        this.names = header.columns().names();
        this.data = data;
    }

    @Override
    public void accept(Fields fields) {
        if (fields.line <= header.line() || fields.isEmpty()) {
            return;
        }
        if (repeatsHeader(fields)) {
            finish();
            rowsBelowHeader = 0;
        } else if (++rowsBelowHeader <= 2 && holdsImportIds(fields)) {
            first = null;
            rowsBelowHeader = 2;
        } else if (rowsBelowHeader == 1) {
            first = holdsLabels(fields) ? null : fields;
        } else {
            finish();
            data.accept(fields);
        }
    }

    /** Passes on the row that still waits. */
    void finish() {
        if (first != null) {
            data.accept(first);
            first = null;
        }
    }

    private boolean repeatsHeader(Fields fields) {
        int last = names.size() - 1;
        if (last == 0 || header.namesAreValues() || fields.values.length <= last) {
            return false;
        }
        String opening = Objects.requireNonNullElse(fields.values[0], "");
        String end = Objects.requireNonNullElse(fields.values[last], "");
        // The shorter cell rules out nearly every row, with no search through a long text.
        if ((opening.length() < end.length() && !opening.contains(names.get(0))) || !end.contains(names.get(last))) {
            return false;
        }
        List<String> cells = fields.trimmed();
        // A later file's byte order mark stands before its first name, and before that name's quote marks.
        return cells.size() == names.size()
                && cells.get(0).replaceFirst("^\ufeff\"?(.*?)\"?$", "$1").equals(names.get(0))
                && cells.subList(1, last + 1).equals(names.subList(1, last + 1));
    }

    private static boolean holdsImportIds(Fields fields) {
        return fields.trimmed().stream().anyMatch(SurveyHeaders::isImportId);
    }

    private boolean holdsLabels(Fields fields) {
        List<String> cells = fields.trimmed();
        return (cells.contains(SurveyHeaders.SURVEY_MONKEY_LABEL)
                        && cells.get(0).isEmpty())
                || IntStream.range(0, Math.min(cells.size(), names.size()))
                        .anyMatch(i -> cells.get(i).equals(SurveyHeaders.QUALTRICS_LABELS.get(names.get(i))));
    }
}
